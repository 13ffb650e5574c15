package cli

import (
	"cmp"
	"encoding/xml"
	"path/filepath"
	"strings"

	"hebt/model"
	"hebt/serialize/safefile"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name     string      `xml:"name,attr"`
	Class    string      `xml:"classname,attr"`
	File     string      `xml:"file,attr"`
	Failure  *junitFault `xml:"failure"`
	Error    *junitFault `xml:"error"`
	Warnings string      `xml:"system-err,omitempty"`
}

type junitFault struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr"`
	Details string `xml:",chardata"`
}

// writeJUnit writes a test case for each scenario, with all its failures in one element, as most readers want.
func writeJUnit(path string, p *model.Project, results []testResult) error {
	suite := junitSuite{Name: cmp.Or(p.Settings().Name, filepath.Base(p.Dir)), junitCounts: countResults(results)}
	for _, r := range results {
		file := r.document.File()
		c := junitCase{Name: file, Class: file, File: filepath.ToSlash(shownPath(p, file)),
			Failure: faultOf(p, r.failures), Error: faultOf(p, r.obstacles), Warnings: problemLines(p, r.warnings)}
		if s, ok := r.document.(*model.Scenario); ok {
			c.Name = cmp.Or(s.Title, file)
		}
		suite.Cases = append(suite.Cases, c)
	}
	data, err := xml.MarshalIndent(junitReport{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	return safefile.Write(path, []byte(xml.Header+string(data)+"\n"))
}

func faultOf(p *model.Project, problems []model.Problem) *junitFault {
	if len(problems) == 0 {
		return nil
	}
	return &junitFault{problems[0].Message, problems[0].Code, problemLines(p, problems)}
}

func problemLines(p *model.Project, problems []model.Problem) string {
	var lines []string
	for _, problem := range problems {
		problem.File = shownPath(p, problem.File)
		lines = append(lines, problem.String())
	}
	return strings.Join(lines, "\n")
}
