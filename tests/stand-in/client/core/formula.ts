const TOKEN = /\d*d\d+|\d+(?:\.\d+)?|[a-z]+|\S/gi;
const FUNCTIONS = {
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
};
const OPERATORS = [
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => a / b },
];

/** Reads arithmetic over NdM dice. `total()` is meaningful once each of `dice` has its `results`. */
export function parseFormula(formula, makeDie) {
  const tokens = formula.replace(/\[[^\]]*\]/g, "").match(TOKEN) ?? [];
  const dice = [];
  const refuse = () => {
    throw new Error(`"${formula}" is not a dice formula.`);
  };
  const expect = (token) => tokens.shift() === token || refuse();

  function bracketed() {
    const parts = [expression()];
    while (tokens[0] === "," && tokens.shift()) parts.push(expression());
    expect(")");
    return parts;
  }

  function operand() {
    const token = tokens.shift() ?? refuse();
    if (token === "(") return bracketed()[0];
    if (token === "+") return operand();
    if (token === "-") {
      const inner = operand();
      return () => -inner();
    }
    if (Object.hasOwn(FUNCTIONS, token) && expect("(")) {
      const parts = bracketed();
      return () => FUNCTIONS[token](...parts.map((part) => part()));
    }
    const [, number, faces] = /^(\d*)d(\d+)$/i.exec(token) ?? [];
    if (!faces) return /^\d/.test(token) ? () => Number(token) : refuse();
    const die = makeDie(Number(number || 1), Number(faces));
    dice.push(die);
    return () => die.total;
  }

  function expression(level = 0) {
    if (level === OPERATORS.length) return operand();
    let value = expression(level + 1);
    while (Object.hasOwn(OPERATORS[level], tokens[0])) {
      const [left, operate, right] = [value, OPERATORS[level][tokens.shift()], expression(level + 1)];
      value = () => operate(left(), right());
    }
    return value;
  }

  const total = expression();
  if (tokens.length) refuse();
  return { dice, total };
}
