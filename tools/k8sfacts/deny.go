package main

// skippedKinds are requests, and records that the cluster keeps for itself.
var skippedKinds = []string{
	"Binding", "ComponentStatus", "ControllerRevision", "Event", "Eviction", "LocalSubjectAccessReview",
	"RangeAllocation", "Scale", "SelfSubjectAccessReview", "SelfSubjectReview", "SelfSubjectRulesReview",
	"SubjectAccessReview", "TokenRequest", "TokenReview",
	"CSINode", "PodCertificateRequest", "ResourceSlice", "VolumeAttachment",
}

// skippedFields cannot be set by writing the object.
var skippedFields = []string{"status", "ephemeralContainers"}

// denied has the fields, as STRUCT.key, whose marks do not mean what a fact would say.
var denied = []string{
	// A list's type says how to merge it. These are merged by key, and then used in order.
	"MutatingWebhookConfiguration.webhooks",   // each sees what the one before it made
	"ValidatingAdmissionPolicySpec.variables", // one may use those before it
	"ServiceAccount.secrets",                  // the first token is the one that is mounted
	"ServiceSpec.ports",                       // a load balancer may check the first
	"NodeSpec.podCIDRs",                       // the first is podCIDR
	"Endpoint.addresses",                      // a proxy uses only the first

	// Leaving these out hands them to an autoscaler or an operator, whom setting them overrules.
	"DeploymentSpec.replicas", "StatefulSetSpec.replicas", "ReplicaSetSpec.replicas",
	"ReplicationControllerSpec.replicas",
	"DeploymentSpec.paused", "JobSpec.suspend", "CronJobSpec.suspend", "NodeSpec.unschedulable",

	// The server replaces a 0 here with a value that depends on other things.
	"ServicePort.nodePort", "ServiceSpec.healthCheckNodePort", "ContainerPort.hostPort",
	"ExactDeviceRequest.count", "DeviceSubRequest.count",
}
