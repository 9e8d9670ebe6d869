import ts from 'typescript';

/**
 * What these `[entry, declaration file]` pairs export: each name, with the members that we declare
 * for it. Also lists the functions, and the props of components, that have no JSDoc.
 */
export function readApi(entries) {
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    { module: ts.ModuleKind.NodeNext, strict: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const lines = [];
  const undescribed = [];

  const byName = (symbols) => symbols.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const isOurs = ({ declarations = [] }) =>
    declarations.some((it) => /@stowage\/[\w-]+\/dist/.test(it.getSourceFile().fileName));
  const membersOf = (type) => byName(checker.getPropertiesOfType(type).filter(isOurs));
  const isDescribed = (symbol) => symbol.getDocumentationComment(checker).length > 0;

  function list(members, indent = '  ') {
    for (const member of members) {
      const type = checker.getTypeOfSymbol(member);
      const isOptional = member.flags & ts.SymbolFlags.Optional;
      // The client's groups of calls are not exported by name.
      const isGroup = /Calls$/.test(checker.typeToString(type));
      const text = isGroup
        ? ''
        : checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
      lines.push(`${indent}${member.name}${isOptional ? '?' : ''}: ${text}`.trimEnd());
      if (isGroup) list(membersOf(type), `${indent}  `);
    }
  }

  for (const [entry, file] of entries) {
    lines.push(`# ${entry}`, '');
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    for (const exported of byName(checker.getExportsOfModule(module))) {
      const { name } = exported;
      const symbol =
        exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;

      const home = /@stowage\/[\w-]+(?=\/dist)/.exec(
        symbol.declarations[0].getSourceFile().fileName,
      )[0];
      if (!entry.startsWith(home)) {
        lines.push(`${name}, from ${home}`);
        continue;
      }
      if (!(symbol.flags & ts.SymbolFlags.Variable || symbol.flags & ts.SymbolFlags.Function)) {
        const type = checker.getDeclaredTypeOfSymbol(symbol);
        lines.push(`type ${name}`);
        if (!name.endsWith('Props')) list(membersOf(type));
        continue;
      }

      const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
      const isComponent = signature && /^[A-Z]/.test(name);
      if (signature && !isDescribed(symbol)) undescribed.push(name);
      if (isComponent) {
        const props = membersOf(checker.getTypeOfSymbol(signature.parameters[0]));
        lines.push(`<${name}>`);
        list(props);
        undescribed.push(
          ...props.filter((it) => !isDescribed(it)).map((it) => `${name}.${it.name}`),
        );
      } else {
        lines.push(name + (signature ? checker.signatureToString(signature) : ''));
      }
    }
    lines.push('');
  }
  return { summary: lines.join('\n'), undescribed };
}
