echo half
