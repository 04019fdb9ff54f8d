// Unpack the page's data into findings, causes, and a row of cells for each spec and backend.

const searchable = (...texts) => texts.flat().join("\n").toLowerCase();
const opOf = (spec) => spec.split("/").at(-1);

function unpackNode([name, op, shape, reads, source, packed]) {
  const tensors = packed.map(([what, state, wrong, rows]) => ({ what, name, shape, state, wrong, rows }));
  const [value, gradient] = ["value", "gradient"].map((own) => tensors.find(({ what }) => what === own));
  return { name, op, shape, reads, source, tensors, value, gradient };
}

for (const fault of data.faults) {
  const { id, backend, spec, title, kind, message, ops, traits, modes, why, shared } = fault;
  fault.anchor = `${fault.known ? "known" : "finding"}-${backend}-${id}`;
  // A fault in one op belongs to that op's spec too, even if a larger program found it.
  fault.specs = new Set([spec, `ops/${fault.subject}`]);
  fault.dtypes = new Set([fault.dtype]);
  fault.text = searchable(id, backend, spec, title, kind, message, ops, traits, why, shared);
  if (fault.graph) fault.graph.nodes = fault.graph.nodes.map(unpackNode);
  fault.moreText = searchable(modes, fault.dtype, fault.severity, fault.diagnosis);
}
const findings = data.faults.filter((fault) => !fault.known);
const knownFailures = data.faults.filter((fault) => fault.known);
const faultAt = new Map(data.faults.map((fault) => [fault.anchor, fault]).reverse());

const causes = data.causes.map((members) => members.map((n) => data.faults[n]));
for (const members of causes) {
  for (const member of members) Object.assign(member, { members, cause: members[0].anchor });
}

// Many cells share one detail: their verdict, reason, notes and findings.
const details = data.details.map(([verdict, isPartial, kindsAt, textsAt, numbers, files]) => {
  const [reason, ...remarks] = textsAt.map((n) => data.shared[n]);
  const faults = numbers.map((n) => data.faults[n]);
  const text = searchable(reason, remarks, faults.map((fault) => fault.text));
  return { verdict, isPartial, reason, remarks, kinds: new Map(data.shared[kindsAt]), faults, files, text };
});

function rowsOf(backend) {
  const rows = data.specs.map((spec) => ({ spec, backend, cells: [], text: searchable(spec, backend.name) }));
  const cellOf = ([mode, dtype, detail, cases, detectable]) => ({
    mode: data.modes[mode],
    dtype: data.dtypes[dtype],
    detail: details[detail],
    cases,
    detectable,
  });
  for (const [spec, ...packed] of backend.cells) {
    const cell = cellOf(packed);
    rows[spec].cells.push(cell);
    for (const fault of cell.detail.faults) {
      fault.specs.add(data.specs[spec]);
      fault.dtypes.add(cell.dtype);
    }
  }
  for (const [specs, packed] of backend.unselected) {
    const cells = packed.map(cellOf);
    for (const spec of specs) rows[spec].cells.push(...cells);
  }
  return rows;
}

const allRows = data.backends.flatMap(rowsOf);
const conventions = new Map(data.conventions);
