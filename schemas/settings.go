package schemas

import "hebt/model"

func (v vocabulary) settings() schema {
	return document("A project's settings. The file also marks the project's root.", keys{
		"name":      text("The project's name."),
		"libraries": names("Further library files, of any name, as paths from this folder."),
		"exports": list(`What "hebt export" and the editor's Export write.`, object("", keys{
			"format": choice("The kind of file.", model.ExportFormatNames()...),
			"out":    text("The file or folder to write, as a path from this folder."),
			"tree":   v.treeName("The one tree to export. Without it, the whole project."),
			"entity": text("Leaves out the branches that this entity cannot run."),
			"dark":   onOff("Draws a picture in dark colours."),
		}, "format", "out")),
		"presets": mapOf("Named stacks with hints, for scenarios and games.", object("", keys{"stack": v.stack(), "hints": hints()})),
	})
}
