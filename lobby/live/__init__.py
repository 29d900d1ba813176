"""The socket: its routing, consumer and protocol."""
