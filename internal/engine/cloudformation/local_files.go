package cloudformation

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
	"github.com/trueplan/trueplan/internal/value"
)

// `aws cloudformation package` and SAM upload the local files that a template names.
// So the same path may stand for new content.

// packaged has the properties, by type, that may hold a local path. Nested templates are compared elsewhere.
var packaged = map[string][]string{
	"AWS::ApiGateway::RestApi":                  {"BodyS3Location"},
	"AWS::ApiGatewayV2::Api":                    {"BodyS3Location"},
	"AWS::AppSync::FunctionConfiguration":       appSyncLocations,
	"AWS::AppSync::GraphQLSchema":               {"DefinitionS3Location"},
	"AWS::AppSync::Resolver":                    appSyncLocations,
	"AWS::CloudFormation::ModuleVersion":        {"ModulePackage"},
	"AWS::CloudFormation::ResourceVersion":      {"SchemaHandlerPackage"},
	"AWS::CloudFormation::StackSet":             {"TemplateURL"},
	"AWS::CodeCommit::Repository":               {"Code.S3"},
	"AWS::ElasticBeanstalk::ApplicationVersion": {"SourceBundle"},
	"AWS::Glue::Job":                            {"Command.ScriptLocation"},
	"AWS::Lambda::Function":                     {"Code"},
	"AWS::Lambda::LayerVersion":                 {"Content"},
	"AWS::Serverless::Api":                      {"DefinitionUri"},
	"AWS::Serverless::Function":                 {"CodeUri"},
	"AWS::Serverless::GraphQLApi":               {"SchemaUri"},
	"AWS::Serverless::HttpApi":                  {"DefinitionUri"},
	"AWS::Serverless::LayerVersion":             {"ContentUri"},
	"AWS::Serverless::StateMachine":             {"DefinitionUri"},
	"AWS::StepFunctions::StateMachine":          {"DefinitionS3Location"},
}

var appSyncLocations = []string{
	"CodeS3Location", "RequestMappingTemplateS3Location", "ResponseMappingTemplateS3Location",
}

// mostHashed bounds the bytes read for one path, and fileCost is what each file counts for at least.
const (
	mostHashed = 256 << 20
	fileCost   = 4 << 10
)

// isLocalPath tells a path from a URL, and from a dynamic reference.
func isLocalPath(v value.Value) bool {
	return v.Kind() == value.String && !strings.Contains(v.Text(), "://") && !HasDynamicReference(v)
}

// localFiles returns the paths that a resource names, by property.
func localFiles(resource value.Value) map[string]string {
	files := map[string]string{}
	for _, dotted := range packaged[resource.Get("Type").Text()] {
		keys := strings.Split(dotted, ".")
		if path := resource.Get("Properties").Get(keys...); isLocalPath(path) {
			files[keys[0]] = path.Text()
		}
	}
	return files
}

// noteLocalFiles finds an edit behind a path that is the same on both sides.
func (s *stack) noteLocalFiles(it *item) {
	if s.set != nil { // it was made from the packaged template
		return
	}
	old := localFiles(it.old)
	wanted := localFiles(it.wanted)
	for _, key := range slices.Sorted(maps.Keys(wanted)) {
		if old[key] != wanted[key] {
			continue
		}
		switch s.compareFiles(wanted[key]) {
		case filesUnknown:
			s.uncompared = append(s.uncompared, it.change.Address)
		case filesDiffer:
			diff := plan.ReportedDiff{
				Kind: plan.EngineConfirmed, Path: value.PathOf(key),
				Evidence: "The local files that this names are edited.",
			}
			it.indirectDiffs = append(it.indirectDiffs, diff)
			addDiff(it.change, diff)
		}
	}
}

// noteIncludedFiles counts each local file of an AWS::Include as an input of that expansion.
func (s *stack) noteIncludedFiles() {
	if !s.hasOnlyTemplates() {
		return
	}
	s.wanted.body.Walk(func(_ value.Path, node value.Value) bool {
		location := node.Get("Parameters", "Location")
		includesLocalFile := node.Get("Name").Text() == "AWS::Include" && isLocalPath(location)
		if includesLocalFile && s.compareFiles(location.Text()) != filesSame {
			s.plan.Notify(plan.Incomplete, fmt.Sprintf(
				"The included file %.80q is edited, or is not beside both templates. "+
					"It may destroy or replace resources. Add a change set, with --change-set.", location.Text()))
		}
		return true
	})
}

// fileComparison is how the files at one path compare on the two sides.
type fileComparison int

const (
	filesUnknown fileComparison = iota
	filesSame
	filesDiffer
)

// compareFiles compares what a path names beside each template.
func (s *stack) compareFiles(name string) fileComparison {
	if s.old.path == "" || s.wanted.path == "" || !filepath.IsLocal(name) {
		return filesUnknown
	}
	oldPath := s.old.beside(name)
	wantedPath := s.wanted.beside(name)
	if sameFile(oldPath, wantedPath) {
		if sameFile(s.old.path, s.wanted.path) {
			return filesSame
		}
		return filesUnknown // two templates name one file, which shows only one side
	}

	oldSum := s.digest(oldPath)
	wantedSum := s.digest(wantedPath)
	switch {
	case oldSum == "" || wantedSum == "":
		return filesUnknown
	case oldSum == wantedSum:
		return filesSame
	}
	return filesDiffer
}

// digest sums a file or a folder. It returns "" if that cannot be read in full.
func (t *stackTree) digest(root string) string {
	sum, isKnown := t.digests[root]
	if !isKnown {
		sum, _ = hashTree(t.ctx, root)
		t.digests[root] = sum
	}
	return sum
}

// hashTree sums the name, the executable bit and the content of each file under a path.
func hashTree(ctx context.Context, root string) (string, error) {
	sum := sha256.New()
	bytesLeft := int64(mostHashed)
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return errors.Join(err, ctx.Err())
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		bytesLeft -= info.Size() + fileCost
		if bytesLeft < 0 || !info.Mode().IsRegular() {
			return errors.ErrUnsupported
		}

		file, err := os.Open(path)
		if err != nil {
			return err
		}
		_, _ = fmt.Fprintf(sum, "%q %d %v\n", strings.TrimPrefix(path, root), info.Size(), info.Mode()&0o100)
		_, err = io.Copy(sum, file)
		return errors.Join(err, file.Close())
	})
	if err != nil {
		return "", err
	}
	return string(sum.Sum(nil)), nil
}
