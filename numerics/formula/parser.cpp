#include "numerics/core/errors.hpp"
#include "numerics/core/nearest_name.hpp"
#include "numerics/formula/formula.hpp"
#include "numerics/formula/functions.hpp"
#include "numerics/formula/statement.hpp"
#include "numerics/numbers/parse.hpp"

#include <boost/spirit/home/x3.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>

namespace scalelaw::numerics {
namespace {

using Operation = Formula::Operation;

const std::map<std::string_view, Operation> functions_of_two = {
    {"min", Operation::min},        {"max", Operation::max},        {"pow", Operation::power},
    {"besseli", Operation::bessel}, {"besselj", Operation::bessel}, {"besselk", Operation::bessel}};

bool is_function_name(std::string_view name) {
    return formula_function_named(name) != nullptr || functions_of_two.contains(name) || name == "i0" ||
           name == "i1";
}

/// Turns what the grammar meets, in postfix order, into steps. Tokens are views of the text.
class FormulaBuilder {
public:
    /// With signatures, even none, the text is a Statement.
    FormulaBuilder(std::string_view text, const std::vector<std::string>& parameters,
                   const std::vector<Signature>* signatures)
        : text_(text), parameters_(&parameters), signatures_(signatures) {}

    Statement take() {
        return {std::move(formula_), std::move(calls_), std::move(operands_), std::move(relations_)};
    }

    [[noreturn]] void fail(std::string_view token, std::string_view cause) const {
        // A long formula is shown around the place only. All before the first fault is ASCII.
        constexpr std::size_t context = 36;
        const std::size_t place = column_of(token) - 1;
        if (place < text_.size() && (text_[place] & 0x80) != 0) {
            cause = "only ASCII is read, as in 1 - u^2 * pi";
        }
        const std::size_t start = place > context ? place - context : 0;
        std::size_t end = std::min(text_.size(), place + context);
        while (end < text_.size() && (text_[end] & 0xC0) == 0x80) {
            --end;
        }
        std::string shown(text_.substr(start, std::max(end, place) - start));
        std::replace_if(shown.begin(), shown.end(), [](char c) { return (c & 0xE0) == 0 || c == 0x7F; }, ' ');
        throw InputError(fmt::format("column {} of the formula: {}\n  {}\n  {:>{}}", place + 1, cause, shown,
                                     '^', place - start + 1));
    }

    void enter(std::string_view token) {
        if (++depth_ > max_formula_depth) {
            fail(token, fmt::format("it is nested more than {} deep", max_formula_depth));
        }
    }

    void leave(std::string_view /*token*/) { --depth_; }

    void number(std::string_view token) {
        constexpr std::size_t longest_exponent = 4;
        const std::size_t mark = token.find_first_of("eE");
        const auto parsed = mark != std::string_view::npos && token.size() - mark - 1 > longest_exponent
                                ? std::nullopt
                                : parse_number(token);
        if (!parsed) {
            fail(token, "this number is malformed, or its exponent is too large");
        }
        push({.operation = Operation::number, .column = column_of(token), .number = parsed->value});
    }

    void name(std::string_view token) {
        const std::size_t column = column_of(token);
        const auto parameter = std::find(parameters_->begin(), parameters_->end(), token);
        if (parameter != parameters_->end()) {
            push({Operation::parameter, column, static_cast<std::size_t>(parameter - parameters_->begin())});
        } else if (token == "u" && signatures_ == nullptr) {
            push({.operation = Operation::variable, .column = column, .varies = true});
        } else if (token == "pi") {
            push({Operation::pi, column});
        } else if (token == "e") {
            push({.operation = Operation::number, .column = column, .number = 1});
            call(token, formula_function_named("exp"));
        } else if (is_function_name(token) || signature_named(token)) {
            fail(token, fmt::format("{} needs its argument in parentheses", token));
        } else if (signatures_ != nullptr) {
            std::vector<std::string> names = *parameters_;
            names.insert(names.end(), {"pi", "e"});
            fail(token, fmt::format("'{}' is unknown, and a variable needs a range; the nearest name is {}",
                                    token, nearest_name(token, names)));
        } else {
            fail(token,
                 fmt::format("'{}' is unknown: the variable is u, and a parameter needs a value or a range",
                             token));
        }
    }

    /// An operator or a function's name, whose operands follow.
    void open(std::string_view token) { pending_.emplace_back(token, operands_.size()); }

    void close_sign(std::string_view /*token*/) {
        if (const std::string_view sign = close().first; sign == "-") {
            call(sign, formula_function_named(sign));
        }
    }

    void close_operator(std::string_view /*token*/) {
        static const std::map<std::string_view, Operation> operators = {
            {"+", Operation::add},    {"-", Operation::subtract}, {"*", Operation::multiply},
            {"/", Operation::divide}, {"^", Operation::power},    {"**", Operation::power}};
        const std::string_view symbol = close().first;
        combine(symbol, operators.at(symbol));
    }

    void relation(std::string_view token) {
        static const std::map<std::string_view, Relation> relations = {{"<", Relation::less},
                                                                       {"<=", Relation::at_most},
                                                                       {"==", Relation::equal},
                                                                       {">=", Relation::at_least},
                                                                       {">", Relation::greater}};
        if (signatures_ == nullptr || !relations.contains(token)) {
            fail(token, signatures_ == nullptr ? "expected an operator; a product needs a *"
                                               : "the comparisons are <, <=, ==, >= and >");
        }
        relations_.push_back(relations.at(token));
    }

    void open_argument(std::string_view token) {
        const auto signature = signature_named(pending_.back().first);
        if (!signature) {
            fail(token, fmt::format("the arguments of {} have no names", pending_.back().first));
        }
        std::vector<std::string> names = (*signatures_)[*signature].required;
        std::ranges::copy((*signatures_)[*signature].optional, std::back_inserter(names));
        if (!std::ranges::contains(names, token)) {
            fail(token, fmt::format("{} has no argument '{}'; the nearest is {}", pending_.back().first,
                                    token, nearest_name(token, names)));
        }
        if (open_calls_.back().arguments.contains(std::string(token))) {
            fail(token, fmt::format("{} is given twice", token));
        }
        open(token);
    }

    bool wants_text() const {
        const auto& textual = (*signatures_)[open_calls_.back().signature].textual;
        return std::ranges::contains(textual, pending_.back().first);
    }

    void text_argument(std::string_view token) {
        const std::size_t quote = token.front() == '"' || token.front() == '\'' ? 1 : 0;
        open_calls_.back().arguments.emplace(close().first,
                                             std::string(token.substr(quote, token.size() - 2 * quote)));
    }

    void close_argument(std::string_view token) {
        if (wants_text()) {
            fail(token, fmt::format("{} takes a word, or text in quotes", pending_.back().first));
        }
        const std::string_view name = close().first;
        open_calls_.back().arguments.emplace(name, pop());
    }

    void open_call(std::string_view token) {
        if (const auto signature = signature_named(token)) {
            open_calls_.push_back({*signature, column_of(token)});
        } else if (!is_function_name(token)) {
            std::vector<std::string> names;
            for (const FormulaFunction& function : formula_functions().subspan(1)) {
                names.emplace_back(function.name);
            }
            if (signatures_ != nullptr) {
                std::ranges::transform(*signatures_, std::back_inserter(names), &Signature::name);
                names.insert(names.end(), {"min", "max", "pow", "besseli", "besselj", "besselk"});
                fail(token, fmt::format("'{}' is neither a quantity nor a function; the nearest name is {}",
                                        token, nearest_name(token, names)));
            }
            fail(token,
                 fmt::format(
                     "'{}' is not a function, and a product needs a *; the functions are {}, min, max, "
                     "pow, besseli, besselj, besselk, i0 and i1",
                     token, fmt::join(names, ", ")));
        }
        open(token);
    }

    void close_call(std::string_view /*token*/) {
        const auto [name, count] = close();
        if (signature_named(name)) {
            close_named_call(name, count);
            return;
        }
        const bool takes_two = functions_of_two.contains(name);
        if (count != (takes_two ? 2 : 1)) {
            fail(name, fmt::format("{} takes {}, not {}", name, takes_two ? "two arguments" : "one argument",
                                   count));
        }
        if (name == "i0" || name == "i1") {
            push({.operation = Operation::number, .column = column_of(name), .number = name == "i0" ? 0 : 1});
            std::swap(operands_.back(), operands_[operands_.size() - 2]);
            combine(name, Operation::bessel);
        } else if (takes_two) {
            combine(name, functions_of_two.at(name));
        } else {
            call(name, formula_function_named(name));
        }
    }

    void lacks_operand(std::string_view token) const { fail(token, "expected a number, a name or '('"); }

    void lacks_parenthesis(std::string_view token) const {
        fail(token, "expected ')' or an operator; a product needs a *");
    }

    void lacks_operator(std::string_view token) const {
        fail(token, text_[column_of(token) - 1] == ')' ? "this ')' closes nothing"
                                                       : "expected an operator; a product needs a *");
    }

private:
    std::size_t column_of(std::string_view token) const { return token.data() - text_.data() + 1; }

    std::optional<std::size_t> signature_named(std::string_view name) const {
        for (std::size_t k = 0; signatures_ != nullptr && k < signatures_->size(); ++k) {
            if ((*signatures_)[k].name == name) {
                return k;
            }
        }
        return std::nullopt;
    }

    void close_named_call(std::string_view name, std::size_t unnamed) {
        calls_.push_back(std::move(open_calls_.back()));
        open_calls_.pop_back();
        const std::vector<std::string>& required = (*signatures_)[calls_.back().signature].required;
        if (unnamed > 0 || !std::ranges::all_of(required, [&](const std::string& key) {
                return calls_.back().arguments.contains(key);
            })) {
            fail(name, fmt::format("{0} needs its arguments by name, as in {0}({1}=...)", name,
                                   fmt::join(required, "=..., ")));
        }
        push({Operation::parameter, column_of(name), parameters_->size() + calls_.size() - 1});
    }

    /// The pending symbol, and the number of operands since.
    std::pair<std::string_view, std::size_t> close() {
        const auto [token, before] = pending_.back();
        pending_.pop_back();
        return {token, operands_.size() - before};
    }

    void push(Formula::Step step) {
        operands_.push_back(formula_.steps.size());
        formula_.steps.push_back(std::move(step));
    }

    std::size_t pop() {
        const std::size_t index = operands_.back();
        operands_.pop_back();
        return index;
    }

    void call(std::string_view token, const FormulaFunction* function) {
        const std::size_t operand = pop();
        push({Operation::call, column_of(token), operand, operand, formula_.steps[operand].varies, function});
    }

    void combine(std::string_view token, Operation operation) {
        const std::size_t second = pop();
        const std::size_t first = pop();
        if (operation == Operation::bessel && formula_.steps[first].varies) {
            fail(token, "the order of a Bessel function must not depend on u");
        }
        push({operation, column_of(token), first, second,
              formula_.steps[first].varies || formula_.steps[second].varies});
        formula_.steps.back().kind = token == "besselj"   ? Bessel::j
                                     : token == "besselk" ? Bessel::k
                                                          : Bessel::i;
    }

    std::string_view text_;
    const std::vector<std::string>* parameters_;
    const std::vector<Signature>* signatures_;
    Formula formula_;
    std::vector<Statement::Call> calls_;
    std::vector<Statement::Call> open_calls_;
    std::vector<Relation> relations_;
    std::vector<std::size_t> operands_;
    std::vector<std::pair<std::string_view, std::size_t>> pending_;
    int depth_ = 0;
};

namespace grammar {

namespace x3 = boost::spirit::x3;
using x3::eps, x3::lexeme, x3::lit, x3::raw;

/// Hands the text that `parser` matches to a member of the builder.
template <auto member, class Parser>
constexpr auto on(const Parser& parser) {
    return raw[lexeme[parser]][([](const auto& context) {
        const auto& range = x3::_attr(context);
        (x3::get<FormulaBuilder>(context).*member)({range.begin(), range.size()});
    })];
}

using B = FormulaBuilder;

constexpr x3::rule<class Sum> sum{"sum"};
constexpr x3::rule<class Factor> factor{"factor"};

// The classes of x3::ascii assert on other bytes; ranges do not.
const auto digit = x3::char_('0', '9');
const auto letter = x3::char_('a', 'z') | x3::char_('A', 'Z') | '_';
const auto blank = x3::char_('\t', '\r') | ' ';
const auto word = letter >> *(letter | digit);
const auto numeral = +(digit | '.') >> -((lit('e') | 'E') >> -(lit('+') | '-') >> +digit);

// Every alternative is chosen by its first token, and a fault throws, so no action is ever undone.
const auto closing = ')' | on<&B::lacks_parenthesis>(eps);
const auto if_text_is_wanted =
    eps[([](auto& context) { x3::_pass(context) = x3::get<FormulaBuilder>(context).wants_text(); })];
const auto text = ('"' >> *~x3::char_('"') >> '"') | ('\'' >> *~x3::char_('\'') >> '\'') |
                  (letter >> *(letter | digit | '-'));
const auto named = &(lexeme[word] >> '=' >> !lit('=')) >> on<&B::open_argument>(word) >> '=' >>
                   ((if_text_is_wanted >> on<&B::text_argument>(text)) |
                    (sum >> on<&B::close_argument>(eps)));
const auto call = &(lexeme[word] >> '(') >> on<&B::open_call>(word) >> '(' >> (named | sum) % ',' >> closing
                  >> on<&B::close_call>(eps);
const auto atom = on<&B::number>(numeral) | call | on<&B::name>(word) | ('(' >> sum >> closing) |
                  on<&B::lacks_operand>(eps);
const auto signed_factor = on<&B::open>(lit('-') | '+') >> factor >> on<&B::close_sign>(eps);
const auto raised = atom >> -(on<&B::open>(lit('^') | "**") >> factor >> on<&B::close_operator>(eps));
const auto factor_def = x3::omit[on<&B::enter>(eps) >> (signed_factor | raised) >> on<&B::leave>(eps)];
const auto product = factor >> *(on<&B::open>(lit('*') | '/') >> factor >> on<&B::close_operator>(eps));
const auto sum_def =
    x3::omit[product >> *(on<&B::open>(lit('+') | '-') >> product >> on<&B::close_operator>(eps))];
const auto whole = sum >> *(on<&B::relation>(+x3::char_("<>=!")) >> sum) >>
                   (x3::eoi | on<&B::lacks_operator>(eps));

BOOST_SPIRIT_DEFINE(sum, factor)

} // namespace grammar

void require_parameter_names(const std::vector<std::string>& names, bool may_hide) {
    for (const std::string& name : names) {
        const char* begin = name.data();
        if (!grammar::x3::parse(begin, name.data() + name.size(), grammar::word >> grammar::x3::eoi) ||
            (!may_hide && (name == "u" || name == "pi")) || is_function_name(name)) {
            throw InputError(
                fmt::format("'{}' cannot name a parameter: use letters, digits and _, and not u, pi or "
                            "the name of a function",
                            name));
        }
        if (std::ranges::count(names, name) > 1) {
            throw InputError(fmt::format("the parameter {} is given twice", name));
        }
    }
}

Statement parse_text(std::string_view text, const std::vector<std::string>& parameters,
                     const std::vector<Signature>* signatures) {
    if (text.size() > max_formula_length) {
        throw InputError(
            fmt::format("a formula may have {} characters, not {}", max_formula_length, text.size()));
    }
    require_parameter_names(parameters, signatures != nullptr);
    FormulaBuilder builder(text, parameters, signatures);
    const char* begin = text.data();
    grammar::x3::phrase_parse(begin, text.data() + text.size(),
                              grammar::x3::with<FormulaBuilder>(builder)[grammar::whole], grammar::blank);
    return builder.take();
}

} // namespace

Formula parse_formula(std::string_view text, const std::vector<std::string>& parameters) {
    return parse_text(text, parameters, nullptr).formula;
}

Statement parse_statement(std::string_view text, const std::vector<std::string>& variables,
                          const std::vector<Signature>& signatures) {
    return parse_text(text, variables, &signatures);
}

} // namespace scalelaw::numerics
