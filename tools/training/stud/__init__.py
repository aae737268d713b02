"""What the training of the stud games shares."""
