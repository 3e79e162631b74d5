"""Options, the config file and the environment. `options` stays light: every pytest run imports it."""
