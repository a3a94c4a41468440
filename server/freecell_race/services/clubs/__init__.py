"""What is done in a club: by its people, and by the clock."""
