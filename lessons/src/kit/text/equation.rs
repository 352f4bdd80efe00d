//! Equations and comparisons that hold as they are printed, since a learner will check.

use navtrace_engine::debug::decimals_shown;

use super::num;

/// How many digits a number may gain. What differs only beyond them differs by rounding.
const MOST_EXTRA_DIGITS: i32 = 6;

/// `value` to so many decimals, less any trailing zeros.
pub fn fixed(value: f64, decimals: i32) -> String {
    if !value.is_finite() || value.abs() >= 1e12 {
        return num(value);
    }
    let decimals = decimals.clamp(1, 20) as usize;
    match format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        text => text.replace('-', "−"),
    }
}

/// The number that `text` is read as.
fn read(text: &str) -> f64 {
    text.replace('−', "-").replace('∞', "inf").parse().unwrap_or(f64::NAN)
}

/// Two numbers, with the digits that it takes to tell them apart.
pub fn apart(numbers: [f64; 2]) -> [String; 2] {
    let shown = decimals_shown(numbers[0].abs().max(numbers[1].abs()));
    let longer = (1..=MOST_EXTRA_DIGITS).map(|extra| numbers.map(|it| fixed(it, shown + extra)));
    let mut tries = [numbers.map(num)].into_iter().chain(longer);
    // Two that lie either side of a rounding boundary print differently, however near they are.
    let is_noise =
        (numbers[0] - numbers[1]).abs() < libm::exp10(-f64::from(shown + MOST_EXTRA_DIGITS));
    tries.find(|[a, b]| a != b && !is_noise).unwrap_or_else(|| [numbers[0]; 2].map(num))
}

/// The sign between a side that is `exact`, or comes to `printed` from its printed terms, and a
/// `result` that is printed to so many decimals. Only a wrong trace gets `≠`.
fn sign(printed: f64, exact: f64, result: f64, decimals: i32) -> char {
    let (digit, shown) = (libm::exp10(-f64::from(decimals)), read(&fixed(result, decimals)));
    if (printed - shown).abs() < 0.499 * digit || num(printed) == num(shown) && !shown.is_finite() {
        '='
    } else if (exact - result).abs() <= digit {
        '≈'
    } else {
        '≠'
    }
}

/// The terms of `g + weight × h`, and its end: `= f`. They add up to the last digit.
pub fn cost_terms(g: f64, weight: f64, h: f64, f: f64) -> ([String; 3], String) {
    let (shown, sum) = (decimals_shown(f), |[g, weight, h]: [f64; 3]| g + weight * h);
    let exact = (shown..shown + 4).find_map(|decimals| {
        let (terms, f) =
            ([fixed(g, decimals), num(weight), fixed(h, decimals)], fixed(f, decimals));
        let adds_up = (sum(terms.each_ref().map(|term| read(term))) - read(&f)).abs() < 1e-11;
        adds_up.then(|| (terms, format!("= {f}")))
    });
    exact.unwrap_or_else(|| match worked([g, weight, h], sum, f, shown) {
        // Their own sum is then f, as far as f is shown elsewhere.
        (terms, end) if end.starts_with('=') && f.abs() < 1e6 => {
            let total = sum(terms.each_ref().map(|term| read(term)));
            (terms, format!("= {}", fixed(total, shown + 6)))
        }
        otherwise => otherwise,
    })
}

/// `g + h = f`, with the weight of `h` if it is not 1. It does not break across lines.
pub fn cost_sum(g: f64, weight: f64, h: f64, f: f64) -> String {
    let ([g, weight, h], end) = cost_terms(g, weight, h, f);
    let times = if weight == "1" { String::new() } else { format!("{weight} × ") };
    format!("{g} + {times}{h} {end}").replace("+ −", "− ").replace(' ', "\u{a0}")
}

/// The `terms` of a `formula`, and its end: `= result`, to so many `decimals`.
///
/// Terms start short. The one whose rounding does most harm gains a digit, until they give the result.
pub fn worked<const N: usize>(
    terms: [f64; N],
    formula: fn([f64; N]) -> f64,
    result: f64,
    decimals: i32,
) -> ([String; N], String) {
    let (exact, mut digits) = (formula(terms), terms.map(|term| decimals_shown(term).min(2)));
    let mut spare = N as i32 * MOST_EXTRA_DIGITS;
    loop {
        let texts: [_; N] = std::array::from_fn(|term| fixed(terms[term], digits[term]));
        let printed = texts.each_ref().map(|text| read(text));
        let sign = sign(formula(printed), exact, result, decimals);
        // Where the exact side is on a rounding boundary, no digits will do.
        if sign != '≈' || spare == 0 || (formula(printed) - exact).abs() < 1e-9 {
            return (texts, format!("{sign} {}", fixed(result, decimals)));
        }
        let harm = |&term: &usize| {
            let mut one_rounded = terms;
            one_rounded[term] = printed[term];
            (formula(one_rounded) - exact).abs()
        };
        digits[(0..N).max_by(|a, b| harm(a).total_cmp(&harm(b))).unwrap_or(0)] += 1;
        spare -= 1;
    }
}
