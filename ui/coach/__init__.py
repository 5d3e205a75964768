"""The hint's reasons, the review, the guided round, shared deals and lifetime figures."""
