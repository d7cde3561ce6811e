link-here: Open or paste
