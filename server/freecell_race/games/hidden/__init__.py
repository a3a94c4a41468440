"""What games with face-down cards share. Each brings its rules, its search and its hints."""
