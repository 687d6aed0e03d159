"""Where results go, and what they may replace."""
