"""What makes the room an app on a home screen."""
