package yamlfile

import "hebt/model"

// ReadSettings reads hebt.yaml.
func ReadSettings(data []byte) (*model.Settings, []model.Problem) {
	return readDocument(model.SettingsFile, data, func(top field) *model.Settings {
		s := &model.Settings{Origin: top.origin}
		for f := range top.entries("") {
			switch f.name {
			case versionKey:
			case "name":
				s.Name = f.text()
			case "libraries":
				s.Libraries = f.names()
			case "exports":
				s.Exports = elements(f, readExport)
			case "presets":
				for preset := range f.entries("{hard: {stack: [guard, kamikaze]}}") {
					s.Presets = append(s.Presets, readPreset(preset.element()))
				}
			default:
				f.keepUnknown()
			}
		}
		return s
	})
}

// EncodeSettings writes hebt.yaml.
func EncodeSettings(s *model.Settings) []byte {
	presets := mapping()
	for _, p := range s.Presets {
		presets.put(p.Name, mapping().put("stack", stackItem(p.Stack)).put("hints", settings(p.Hints)).from(p.Origin))
	}
	return newDocument().
		put("name", optionalText(s.Name)).
		put("libraries", list(s.Libraries, text)).
		put("exports", list(s.Exports, exportItem)).
		put("presets", presets.orNothing()).
		from(s.Origin).render()
}

func readExport(element field) model.ExportTarget {
	e := model.ExportTarget{Origin: element.origin}
	for f := range element.entries("{format: json, out: build/trees.json}") {
		switch f.name {
		case "format":
			e.Format = f.text()
		case "out":
			e.Out = f.text()
		case "tree":
			e.Tree = f.text()
		case "entity":
			e.Entity = f.text()
		case "dark":
			e.Dark = f.flag()
		default:
			f.keepUnknown()
		}
	}
	return e
}

func exportItem(e model.ExportTarget) *item {
	return mapping().
		put("format", optionalText(e.Format)).
		put("out", optionalText(e.Out)).
		put("tree", optionalText(e.Tree)).
		put("entity", optionalText(e.Entity)).
		put("dark", flagUnless(e.Dark, false)).
		from(e.Origin).inline()
}

func readPreset(element field) model.Preset {
	p := model.Preset{Name: element.name, Origin: element.origin}
	for f := range element.entries("{stack: [guard, kamikaze]}") {
		switch f.name {
		case "stack":
			p.Stack = f.texts()
		case "hints":
			p.Hints = f.settings(hintsExample)
		default:
			f.keepUnknown()
		}
	}
	return p
}
