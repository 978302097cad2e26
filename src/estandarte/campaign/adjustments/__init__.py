"""The director sets right by hand what can no longer be redone. The invariants of the state still hold."""
