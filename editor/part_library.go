package editor

func (e *Editor) libraryPart() part { return part{} }
