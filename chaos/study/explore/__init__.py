"""Every single failure of a target, ranked, and the policy changes that cure them."""
