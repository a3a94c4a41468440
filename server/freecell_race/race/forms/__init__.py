"""The forms that a series can take: a knockout, teams, and a deciding round."""
