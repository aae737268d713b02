"""Scripts that keep the project up."""
