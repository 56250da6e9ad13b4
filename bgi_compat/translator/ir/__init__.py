"""Our own tree and types, and the means to build them. It imports no other stage."""
