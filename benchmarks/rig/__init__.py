"""What the load benchmark and the kill soak are built from. It all stays on loopback."""
