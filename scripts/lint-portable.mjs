// A lint rule for simulation code: it bans the maths on which JavaScript engines disagree.
const EXACT = new Set("abs ceil clz32 floor fround imul max min round sign sqrt trunc PI E LN2 LN10 SQRT2 SQRT1_2".split(" "));

const maths = {
  create(context) {
    const ban = (node, what) => context.report({ node, message: `${what} differs between engines: use src/math instead.` });
    return {
      MemberExpression(node) {
        if (node.object.name === "Math" && !EXACT.has(node.property.name)) ban(node, `Math.${node.property.name}`);
      },
      "BinaryExpression[operator='**'], AssignmentExpression[operator='**=']": (node) => ban(node, "The ** operator"),
    };
  },
};

export default { meta: { name: "portable" }, rules: { maths } };
