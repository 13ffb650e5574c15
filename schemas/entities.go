package schemas

func (vocabulary) entities() schema {
	return document("The kinds of character in a game, for checking that each can run its trees.", keys{
		"entities": list("The entities.", object("", keys{
			"name":       text("The name that a tree's \"for\" lists."),
			"components": names("Its parts, which the libraries describe."),
			"attributes": mapOf("Values that its components' limits read, by name.", schema{}),
		}, "name")),
	})
}
