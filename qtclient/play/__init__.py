"""The page for a table: input, actions, prompts and banners."""
