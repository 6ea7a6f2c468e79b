package facts

import (
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/plan"
)

// doubtfulLists has the lists that CloudFormation marks unordered, though a place in
// them may choose a shard, a pipeline, a column or the setting that wins.
var doubtfulLists = []string{
	"aws_batch_job_definition.eks_properties.pod_properties.containers",
	"aws_comprehend_document_classifier.input_data_config.augmented_manifests.attribute_names",
	"aws_elasticache_serverless_cache.snapshot_arns_to_restore",
	"aws_emrserverless_application.runtime_configuration",
	"aws_medialive_multiplex.availability_zones",
	"aws_memorydb_cluster.snapshot_arns",
	"aws_networkmanager_connect_peer.inside_cidr_blocks",
}

// WithPublishedOrder returns the schema of a type of the AWS provider, in which a
// list has no order if CloudFormation says so under exactly the same names.
// It returns any other provider's schema as it is.
//
// CloudFormation's defaults are not carried over: for an unset attribute the
// provider may send a default of its own, or a zero value.
func WithPublishedOrder(provider, typeName string, schema *plan.Schema) *plan.Schema {
	if provider != "aws" || schema == nil || strings.HasPrefix(typeName, "aws_quicksight_") {
		return schema
	}
	return orderedSchemas.get(schema, func() *plan.Schema {
		return markOrder(typeName, schema, CloudFormation(typeName), deepestList)
	})
}

// orderedSchemas has what WithPublishedOrder made of each schema.
var orderedSchemas schemaCache[*plan.Schema]

// markOrder marks the lists that the published schema calls unordered, down to a depth.
// It returns a copy, since the parts of a schema are shared between types.
func markOrder(path string, schema, published *plan.Schema, depth int) *plan.Schema {
	if published == nil || schema.ReadOnly {
		return schema
	}

	marked := *schema
	isFlatList := schema.Shape == plan.ListShape && schema.Element != plan.ListShape
	if isFlatList && published.Unordered && !slices.Contains(doubtfulLists, path) {
		marked.Unordered = true
	}
	if depth == 0 {
		return &marked
	}

	marked.Fields = maps.Clone(schema.Fields)
	for name, field := range schema.Fields {
		publishedField := published.Field(name)
		if publishedField != nil && !hasNamesake(schema, name) {
			marked.Fields[name] = markOrder(path+"."+name, field, publishedField, depth-1)
		}
	}
	return &marked
}
