package behavior3

// The codes of problems, which docs/problems.md lists.
const (
	codeSyntax       = "json-syntax"
	codeEncoding     = "file-encoding"
	codeConflict     = "merge-conflict"
	codeDuplicateKey = "duplicate-key"
	codeShape        = "wrong-shape"
	codeTooLarge     = "too-large"
	codeTooDeep      = "too-deep"
	codeCancelled    = "import-cancelled"

	codeInferred     = "import-inferred"
	codeRenamed      = "import-renamed"
	codeApproximated = "import-approximate"
	codeUnresolved   = "import-unresolved"
	codeKept         = "import-kept"

	codeLost      = "export-lost"
	codeImplement = "export-implement"
	codeDiffers   = "export-approximate"
)
