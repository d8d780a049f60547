"""What every layer needs: limits, errors, and checks on arguments."""
