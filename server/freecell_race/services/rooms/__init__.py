"""Opening, finding and changing rooms, and fetching what a decision cannot fetch for itself."""
