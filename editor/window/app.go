package window

// App is the program as the desktop knows it.
type App struct {
	ID, Name, Version string
}
