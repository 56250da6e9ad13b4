"""Source text to libclang's tree: the preprocessor, Borland's dialect, templates and inline assembler."""
