package yamlfile

import "hebt/model"

// ReadEntities reads a *.entities.yaml.
func ReadEntities(file string, data []byte) (*model.Entities, []model.Problem) {
	return readDocument(file, data, func(top field) *model.Entities {
		d := &model.Entities{Path: file, Origin: top.origin}
		for f := range top.entries("") {
			switch f.name {
			case versionKey:
			case "entities":
				d.List = elements(f, readEntity)
			default:
				f.keepUnknown()
			}
		}
		return d
	})
}

// EncodeEntities writes a file of entities.
func EncodeEntities(d *model.Entities) []byte {
	return newDocument().put("entities", list(d.List, entityItem)).from(d.Origin).render()
}

func readEntity(element field) model.Entity {
	e := model.Entity{Origin: element.origin}
	for f := range element.entries("{name: NAME, components: [COMPONENT]}") {
		switch f.name {
		case "name":
			e.Name = f.text()
		case "components":
			e.Components = f.names()
		case "attributes":
			e.Attributes = f.settings("{strength: 40}")
		default:
			f.keepUnknown()
		}
	}
	return e
}

func entityItem(e model.Entity) *item {
	return mapping().
		put("name", text(e.Name)).
		put("components", names(e.Components)).
		put("attributes", settings(e.Attributes)).
		from(e.Origin)
}
