<?xml version="1.0" encoding="UTF-8"?>
<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0" xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0">
<office:body><office:spreadsheet><table:table table:name="List1">
<table:table-row><table:table-cell office:value-type="string"><text:p>Třída 3.A</text:p></table:table-cell></table:table-row>
<table:table-row><table:table-cell office:value-type="string"><text:p>Jméno</text:p></table:table-cell><table:table-cell office:value-type="string"><text:p>Datum</text:p></table:table-cell><table:table-cell office:value-type="string"><text:p>Čas</text:p></table:table-cell></table:table-row>
<table:table-row><table:table-cell office:value-type="string"><text:p>Jan Novák</text:p></table:table-cell><table:table-cell office:value-type="date" office:date-value="2022-04-04"/><table:table-cell office:value-type="time" office:time-value="PT08H01M00S"/></table:table-row>
</table:table></office:spreadsheet></office:body></office:document-content>
