"""Known failures: reading and drafting their files, and excusing what they describe."""
