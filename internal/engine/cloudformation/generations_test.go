package cloudformation

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/trueplan/trueplan/internal/report"
)

// causeTrees writes each root with its effects, as "Root: Parent>Effect ...".
func causeTrees(r *report.Report) string {
	var trees []string
	for _, cause := range r.RootCauses {
		tree := cause.Address + ":"
		for _, effect := range cause.Effects {
			tree += " " + effect.Parent + ">" + effect.Address
		}
		trees = append(trees, tree)
	}
	return strings.Join(trees, "; ")
}

func TestAnEditIsTheRootOfItsSnapshots(t *testing.T) {
	app := func(function, version, alias string) string {
		return `Resources:
  Fn: {Type: 'AWS::Lambda::Function', Properties: {` + function + `}}
  Version<1%2>: {Type: 'AWS::Lambda::Version', Properties: {FunctionName: !Ref Fn, ` + version + `}}
  Live: {Type: 'AWS::Lambda::Alias', Properties: {FunctionVersion: !GetAtt Version<1%2>.Version, ` + alias + `}}
`
	}
	const api = `  Api: {Type: 'AWS::ApiGateway::RestApi'}
  Get: {Type: 'AWS::ApiGateway::Method', Properties: {RestApiId: !Ref Api, Integration: {Uri: !Sub 'a/${Version<1%2>}/b'}}}
  Deployment<1%2>: {Type: 'AWS::ApiGateway::Deployment', Properties: {RestApiId: !Ref Api}}
  Stage: {Type: 'AWS::ApiGateway::Stage', Properties: {DeploymentId: !Ref Deployment<1%2>}}`
	const code = "Code: {S3Key: <a%b>}"

	for name, c := range map[string][2]string{
		"code": {app(code, "", ""), "Fn: Fn>Version1 Fn>Version2 Version2>Live"},
		"code behind an API": {app(code, "", "") + api,
			"Fn: Fn>Version1 Fn>Version2 Version2>Get Get>Deployment1 Get>Deployment2 Deployment2>Stage Version2>Live"},
		"an alias with an edit of its own":  {app(code, "", "Description: <a%b>"), "Fn: Fn>Version1 Fn>Version2"},
		"a version with an edit of its own": {app(code, "Description: <a%b>", ""), ""},
		"no edit":                           {app("", "", ""), "Version2: Version2>Live"},
	} {
		r := reportOn(t, c[0])
		if got := causeTrees(r); got != c[1] {
			t.Errorf("%s: want %q, got %q", name, c[1], got)
		}
		if r.Summary.Real != len(r.Changes) {
			t.Errorf("%s: an effect is cleared: %+v", name, r.Summary)
		}
	}

	checkFailures(t, reportOn(t, app(code, "", "")), nil)
	checkFailures(t, reportOn(t, app("Tags: [<a%b>]", "", "")), []string{mayFail, "Fn gets a new version"})
}

// zipped returns an archive of one file.
func zipped(t *testing.T, content string, year int) string {
	t.Helper()
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: "index.js", Modified: time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)})
	if err != nil {
		t.Fatal(err)
	}
	_, _ = fmt.Fprint(entry, content)
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return buffer.String()
}

func TestAnAssetWithANewHash(t *testing.T) {
	const code = "Code: {S3Bucket: b, S3Key: <aa%bb>.zip}"
	for name, c := range map[string]struct {
		properties        string
		old, wanted       [2]string // a file and its content
		hasTheSameContent bool
	}{
		"the same folder":    {code, [2]string{"asset.aa/index.js", "1"}, [2]string{"asset.bb/index.js", "1"}, true},
		"an edited file":     {code, [2]string{"asset.aa/index.js", "1"}, [2]string{"asset.bb/index.js", "2"}, false},
		"a renamed file":     {code, [2]string{"asset.aa/index.js", "1"}, [2]string{"asset.bb/main.js", "1"}, false},
		"no old files":       {code, [2]string{"other", "1"}, [2]string{"asset.bb/index.js", "1"}, false},
		"a zip's timestamps": {code, [2]string{"asset.aa.zip", zipped(t, "1", 2020)}, [2]string{"asset.bb.zip", zipped(t, "1", 2021)}, true},
		"a zip's content":    {code, [2]string{"asset.aa.zip", zipped(t, "1", 2020)}, [2]string{"asset.bb.zip", zipped(t, "2", 2020)}, false},
		"another bucket": {
			"Code: {S3Bucket: <b%c>, S3Key: <aa%bb>.zip}", [2]string{"asset.aa/index.js", "1"}, [2]string{"asset.bb/index.js", "1"}, false,
		},
		"an image, which is built again": {
			"Code: {ImageUri: 'repository/<aa%bb>'}", [2]string{"asset.aa/Dockerfile", "1"}, [2]string{"asset.bb/Dockerfile", "1"}, false,
		},
	} {
		oldTemplate, wantedTemplate := sides("Resources: {Fn: {Type: 'AWS::Lambda::Function', Properties: {" + c.properties + "}}}")
		manifest := "artifacts: {" + stackEntry("App", "") + "}"
		r := reportOnStacks(t,
			assemblyOf(t, map[string]string{"manifest.json": manifest, "App.yaml": oldTemplate, c.old[0]: c.old[1]}),
			assemblyOf(t, map[string]string{"manifest.json": manifest, "App.yaml": wantedTemplate, c.wanted[0]: c.wanted[1]}))
		isSaid := slices.ContainsFunc(r.Changes[0].Notes, func(note string) bool { return strings.Contains(note, "content is the same") })
		if isSaid != c.hasTheSameContent || r.Summary.Real != 1 {
			t.Errorf("%s: %+v", name, r.Changes)
		}
	}
}
