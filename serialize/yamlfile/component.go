package yamlfile

import "hebt/nodelib"

func readComponent(element field) nodelib.Component {
	c := nodelib.Component{Origin: element.origin}
	for f := range element.entries("{name: NAME, performs: [ACTION]}") {
		switch f.name {
		case "name":
			c.Name = f.text()
		case "performs":
			c.Performs = f.names()
		case "needs":
			c.Needs = f.names()
		case "limits":
			c.Limits = elements(f, readLimit)
		default:
			f.keepUnknown()
		}
	}
	return c
}

func componentItem(c nodelib.Component) *item {
	return mapping().
		put("name", text(c.Name)).
		put("performs", names(c.Performs)).
		put("needs", names(c.Needs)).
		put("limits", list(c.Limits, limitItem)).
		from(c.Origin).inlineIfSimple()
}

func readLimit(element field) nodelib.Limit {
	l := nodelib.Limit{Origin: element.origin}
	for f := range element.entries(`{action: Take, param: weight, op: "<=", attribute: strength}`) {
		switch f.name {
		case "action":
			l.Action = f.text()
		case "param":
			l.Param = f.text()
		case "op":
			l.Op = f.text()
		case "attribute":
			l.Attribute = f.text()
		default:
			f.keepUnknown()
		}
	}
	return l
}

func limitItem(l nodelib.Limit) *item {
	return mapping().
		put("action", optionalText(l.Action)).
		put("param", optionalText(l.Param)).
		put("op", optionalText(l.Op)).
		put("attribute", optionalText(l.Attribute)).
		from(l.Origin).inline()
}
