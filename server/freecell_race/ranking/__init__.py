"""What races add up to: ratings, leaderboards and careers. Pure, so a ledger can be replayed."""
