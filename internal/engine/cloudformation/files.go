package cloudformation

import (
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
	"AWS::AppSync::FunctionConfiguration":       {"CodeS3Location", "RequestMappingTemplateS3Location", "ResponseMappingTemplateS3Location"},
	"AWS::AppSync::GraphQLSchema":               {"DefinitionS3Location"},
	"AWS::AppSync::Resolver":                    {"CodeS3Location", "RequestMappingTemplateS3Location", "ResponseMappingTemplateS3Location"},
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

// mostHashed bounds the bytes read for one path, and fileCost is what each file counts for at least.
const (
	mostHashed = 256 << 20
	fileCost   = 4 << 10
)

func isLocalPath(v value.Value) bool {
	return v.Kind() == value.String && !strings.Contains(v.Text(), "://") && !holdsText(v, dynamicReference)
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
	old, wanted := localFiles(it.old), localFiles(it.wanted)
	for _, key := range slices.Sorted(maps.Keys(wanted)) {
		if old[key] != wanted[key] {
			continue
		}
		switch isSame, isKnown := s.compareFiles(wanted[key]); {
		case !isKnown:
			s.uncompared = append(s.uncompared, it.change.Address)
		case !isSame:
			r := plan.ReportedDiff{Kind: plan.EngineConfirmed, Path: value.PathOf(key), Evidence: "The local files that this names are edited."}
			it.passedOn = append(it.passedOn, r)
			remark(it.change, r)
		}
	}
}

// noteIncludedFiles counts each local file of an AWS::Include as an input of that expansion.
func (s *stack) noteIncludedFiles() {
	if s.old == nil || s.wanted == nil || s.set != nil || s.isEmpty() {
		return
	}
	s.wanted.body.Walk(func(_ value.Path, node value.Value) bool {
		location := node.Get("Parameters", "Location")
		if node.Get("Name").Text() != "AWS::Include" || !isLocalPath(location) {
			return true
		}
		if isSame, _ := s.compareFiles(location.Text()); !isSame {
			s.plan.Notify(plan.Incomplete, fmt.Sprintf("The included file %.80q is edited, or is not beside both templates. "+
				"It may destroy or replace resources. Add a change set, with --change-set.", location.Text()))
		}
		return true
	})
}

// compareFiles compares what a path names beside each template.
func (s *stack) compareFiles(name string) (isSame, isKnown bool) {
	if s.old.path == "" || s.wanted.path == "" || !filepath.IsLocal(name) {
		return false, false
	}
	oldPath, wantedPath := filepath.Join(filepath.Dir(s.old.path), name), filepath.Join(filepath.Dir(s.wanted.path), name)
	if sameFile(oldPath, wantedPath) { // which shows only one side
		isOneTemplate := sameFile(s.old.path, s.wanted.path)
		return isOneTemplate, isOneTemplate
	}
	old, wanted := s.digest(oldPath), s.digest(wantedPath)
	isKnown = old != "" && wanted != ""
	return isKnown && old == wanted, isKnown
}

// digest sums a file or a folder. It returns "" if that cannot be read in full.
func (f *family) digest(root string) string {
	if known, found := f.digests[root]; found {
		return known
	}
	sum, left := sha256.New(), int64(mostHashed)
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return errors.Join(err, f.ctx.Err())
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if left -= info.Size() + fileCost; left < 0 || !info.Mode().IsRegular() {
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
	f.digests[root] = ""
	if err == nil {
		f.digests[root] = string(sum.Sum(nil))
	}
	return f.digests[root]
}
