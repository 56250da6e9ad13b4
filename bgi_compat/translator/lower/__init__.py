"""libclang's tree to ours, and linking."""
