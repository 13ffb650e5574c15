package editor

func (e *Editor) scenarioPart() part { return part{} }
