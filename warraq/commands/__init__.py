"""The subcommands of `warraq`. They import Django only when they run, so that help is instant."""
