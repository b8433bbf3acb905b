//! A socket that gives up on a client who stops reading.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

pub(super) struct Stream {
    socket: TcpStream,
    timeout: Duration,
    stall: Option<Pin<Box<Sleep>>>,
    /// Whether something has arrived since we last wrote.
    pub(super) owes_reply: bool,
}

impl Stream {
    pub(super) fn new(socket: TcpStream, timeout: Duration) -> Self {
        // Otherwise a response's last piece waits for the acknowledgement of the one before.
        let _ = socket.set_nodelay(true);
        Self { socket, timeout, stall: None, owes_reply: false }
    }

    /// Reads and drops what still comes, and then closes. Closing on unread bytes resets the connection,
    /// and a client that is still sending would then see a network error
    /// in place of our refusal.
    pub(super) async fn close_gently(mut self) {
        let _ = self.socket.shutdown().await;
        let mut discarded = vec![0; 16 << 10];
        let drain = async { while self.socket.read(&mut discarded).await.is_ok_and(|count| count > 0) {} };
        let _ = tokio::time::timeout(self.timeout, drain).await;
    }
}

impl AsyncRead for Stream {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.socket).poll_read(cx, buffer))?;
        self.owes_reply |= buffer.filled().len() > before;
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Stream {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        if let Poll::Ready(written) = Pin::new(&mut self.socket).poll_write(cx, bytes) {
            (self.stall, self.owes_reply) = (None, false);
            return Poll::Ready(written);
        }
        let timeout = self.timeout;
        ready!(self.stall.get_or_insert_with(|| Box::pin(sleep(timeout))).as_mut().poll(cx));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(cx)
    }
}
