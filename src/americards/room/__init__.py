"""Tables, their seats and their bots. It knows nothing of HTTP."""
