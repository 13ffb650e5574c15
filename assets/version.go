package assets

// Version is the program's version. FyneApp.toml repeats it for packaging.
const Version = "0.1.0"
