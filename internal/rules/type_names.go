package rules

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
)

// TypeNames are all the names of one type, after plan.NormalizeName.
type TypeNames []string

// NamesOf returns a type's own name, and those that its twins have in other engines.
// So AWS::EC2::Volume also names aws-native:ec2:Volume and awscc_ec2_volume.
func NamesOf(t plan.Type) TypeNames {
	names := TypeNames{t.Name, t.Aliases[0], t.Aliases[1]}
	if rest, isCloudControl := strings.CutPrefix(t.Name, "awscc_"); isCloudControl {
		names = append(names, "aws"+rest)
	}
	if parts := strings.Split(t.Name, ":"); len(parts) == 3 {
		module, _, _ := strings.Cut(parts[1], "/") // less its version
		names = append(names, nativeName(parts[0], module, parts[2]))
	}

	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	for i, name := range names {
		names[i] = plan.NormalizeName(name)
	}
	return names
}

// nativeName returns the name under which a type of one of Pulumi's native packages is listed, or "".
func nativeName(pkg, module, name string) string {
	switch {
	case pkg == "aws-native":
		return "aws" + module + name
	case strings.HasSuffix(pkg, "-native"):
		return pkg + module + name
	case pkg == "kubernetes" && IsKubernetesGroup(module):
		return pkg + name
	}
	return ""
}

// IsKubernetesGroup tells an API group of Kubernetes itself from that of a custom resource.
func IsKubernetesGroup(group string) bool {
	isOriginal := slices.Contains([]string{"", "core", "apps", "autoscaling", "batch", "extensions", "policy"}, group)
	return isOriginal || strings.HasSuffix(group, ".k8s.io")
}

// TypeGlobs name types whatever their case and separators, so that one glob can serve every engine.
type TypeGlobs []string

// NewTypeGlobs takes names with * and {a,b}. Several in one text are parted by white space.
func NewTypeGlobs(written ...string) TypeGlobs {
	var globs TypeGlobs
	for _, text := range written {
		for glob := range strings.FieldsSeq(text) {
			globs = append(globs, expandChoices(plan.NormalizeName(glob))...)
		}
	}
	return globs
}

// Match reports whether any glob names the type.
func (g TypeGlobs) Match(names TypeNames) bool { return matchAny(g, names) }
