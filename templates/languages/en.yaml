# Every word of an English report. In a phrase, {name} is filled in, and *italic*, **bold**,
# ^superscript^ and ~subscript~ are markup. KEY_one replaces KEY where {n} is 1.

tag: en
months: January February March April May June July August September October November December
date: "{day} {month} {year}"
byline: "{date} · logitreport {version}"
words: {contents: Contents, copy: Copy table, copied: Copied, continued: "(continued)"}
title:
  general: Logistic regression report
  mixed: "Regression report"
  outcome: "Odds ratios for {outcome}"

join:
  sentence: " "
  comma: ", "
  and: " and "
  or: " or "
  clause: "; "
  whereas: ", and "
  slash: "/"
  series: ", and "
  range: "–"
  last_number: " and "
  and_a: " and a "
  df: ", "
  order: " < "
  nothing: ""

section:
  findings: Key findings
  participants: Participants
  associations: Crude and adjusted odds ratios
  counts: "Contingency-table analysis"
  strata: Stratified analysis
  subgroups: Subgroups
  selection: Selection of variables
  overview: Overview
  summary: Associations at a glance
  list: List of all associations
  risks: Standardised risks and E-values
  dose_response: Dose–response
  interactions: Interaction
  prediction: Prediction
  methods: Statistical methods
  references: References
  models: Model details
  coding: Coding of variables
  notes: Notes
  e_values: "E-values"
  imputation: "Imputed and complete-case results"
  matching: "Matched sets"
  strobe: STROBE checklist

name:
  table: "Table {n}"
  figure: "Figure {n}"
  caption: "{caption} ({analysis})"
  crude: Crude
  adjusted: Adjusted
  selected: Selected model
  ridge: Ridge
  spline: "{label} (spline)"
  intercept: Constant
  outcome_level: "{label} ({level})"
  outcome_code: "{label} = {level}"
  with_unit: "{label}, {unit}"
  with_per: "{label}, {per}"
  amount: "{n}\u00a0{unit}"
  per_amount: "per {amount}"
  per_units: "per {n}"
  per_units_one: per unit
  per_sd: "per SD of {amount}"
  per_iqr: "per IQR of {amount}"
  group: "{label} ({range})"
  below: "<{high}"
  between: "{low} to <{high}"
  unadjusted: "Crude"
  tables: "Tables\u00a0{n}"
  figures: "Figures\u00a0{n}"
  full: "Full model"
  part: "{title}: {outcomes}"
  from: "≥{low}"

symbol:
  p: "*P*"
  p_trend: "*P* for trend"
  p_interaction: "*P* for interaction"
  or: OR
  p_overall: "*P* overall"
  p_nonlinear: "*P* for non-linearity"
  or_mh: Mantel–Haenszel OR
  risk_ratio: risk ratio
  prevalence_ratio: prevalence ratio

quote:
  p: "{symbol}\u00a0{sign}\u00a0{value}"
  limits: "{level}%\u00a0CI {lower} to {upper}"
  estimate: "{measure} {estimate}, {limits}"
  with_p: "{estimate}; {p}"
  with_limits: "{estimate} ({limits})"
  chi_square: "{equation} ({df}\u00a0df), {p}"
  not_estimable: "not estimable ({reason})"

cell:
  interval: "{estimate} ({range})"
  count_percent: "{n} ({percent})"
  mean: "{mean} ({sd})"
  median: "{median} ({range})"
  reference: 1 (reference)
  reference_zero: 0 (reference)
  not_estimable: Not estimable
  absent: "—"
  footnote: "^{mark}^\u00a0{note}"
  why_not: "Not estimable: {reason}."
  notes: "{notes}"
  withheld: "Withheld"
  why_withheld: "Withheld: it would give away a count from 1 to {most}."
  how: "{reason}."

column:
  p: "*P* value"
  exposure: Exposure
  factor: Factor
  events: Events/N
  events_percent: Events/N (%)
  cases_controls: Cases/controls
  interval: "{measure} ({level}%\u00a0CI)"
  or: OR
  risk: "Risk, %"
  risk_ratio: Risk ratio
  risk_difference: "Risk difference, points"
  or_product: Ratio of ORs
  reri: RERI
  ap: AP
  synergy: S
  prevalence: "Prevalence, %"
  prevalence_ratio: Prevalence ratio
  people: "N"
  prevalence_difference: "Difference, points"

reason:
  no_rows: there are no participants with complete data here
  empty_level: there are no participants at this level
  empty_reference: there are no participants at the reference level
  empty_cell: there are no participants with this combination of levels
  no_events: nobody here had the outcome
  only_events: everybody here had the outcome
  zero_cell: a cell of the table is zero
  no_contrast: there is only one group or one value to compare
  no_informative_strata: no stratum holds both levels of exposure and both outcomes
  one_stratum: fewer than two strata are informative
  no_spread: the values do not vary within a group
  no_overlap: the groups have no level in common
  few_patterns: the predictions form fewer than three groups
  saturated: the model reproduces every observed proportion, so there is no fit to test
  out_of_range: the ratio is too extreme to print; report it per another number of units
  constant: "there is only one value of {terms} among these participants"
  aliased: "the effects of {terms} cannot be told apart, because the rest determine one of them, or very nearly"
  too_many_columns: the model would have too many coefficients
  too_few_people: there are too few participants
  not_converged: the fit did not converge
  limits_not_found: the profile-likelihood limits could not be found
  too_many_strata: there are over 100 strata, too many for a model in each
  separation: >-
    Firth's penalised likelihood was used, because the outcome is separated by {terms} and maximum
    likelihood has no finite estimate
  sparse_strata: most strata are very small, so this test is unreliable
  too_few_events: there are too few events to select by
  few_values: the variable has too few different values for a spline
  extrapolated: this lies outside the values observed
  no_excess: the synergy index needs excess odds both jointly and separately
  one_class: nobody falls on that side of the threshold
  perfect_prediction: the predictions separate the outcomes completely
  few_resamples: it could be computed in under half of the resamples
  infinite: "the outcome is separated by {terms}, so the estimate is infinite"
  cell: "nobody whose {label} is “{level}” has the outcome “{category}”"
  level: "where {label} is “{level}”, it always goes with the same outcome"
  matched_on: "{terms} never varies within a matched set"
  unvarying_level: >-
    no matched set sets this level of {terms} against the reference, even indirectly
  no_sets: "no matched set here holds both a case and a control"
  no_discordant_pairs: "there are no discordant pairs"
  one_outcome: "the outcome has only one value here, or nobody has its reference category"
  empty_category: "nobody here is in that category of the outcome"
  perfect_fit: "the model reproduces the outcome exactly, so there is no error to estimate"
  too_few_clusters: "there are too few clusters to estimate its variance"
  singular: "the data are too sparse to test these coefficients together"
  too_many_cells: "the table has too many cells to test"
  suppressed: "it would give away a small count"
  sparse: expected counts are small, so Fisher's test is the more reliable

findings:
  size: "The analysis included {analysed}."
  lead: "{title}. {size}"
  notes: "The {notes} qualify these findings; read them before quoting any figure."
  many: >-
    Of the {total} associations examined, {n} reached {alpha}; about {chance} would do so by chance
    alone if none were real.
  untested: "No *P* value can be given for {n} of them."

effect:
  bare: "{label}"
  versus: "{label} ({level} vs {reference}{quote})"
  increase: "higher {label} ({per}{quote})"
  quoted: ": {quote}"
  item: "{contrast} ({quote})"
  more: "{n} more"
  many_factors: "{n} factors"
  unadjusted: Without adjustment
  adjusted: "After adjustment for {covariates}"
  adjusted_many: "After adjustment for {n} covariates"
  mutually: With each factor adjusted for the others
  higher: "{adjustment}, {contrast} was associated with higher odds of {outcome} ({quote})."
  lower: "{adjustment}, {contrast} was associated with lower odds of {outcome} ({quote})."
  unclear: "{adjustment}, {contrast} was not clearly associated with {outcome} ({quote})."
  leaning_higher: >-
    {adjustment}, {contrast} was not clearly associated with {outcome}: the estimate points to
    higher odds, but its interval includes 1 ({quote}).
  leaning_lower: >-
    {adjustment}, {contrast} was not clearly associated with {outcome}: the estimate points to
    lower odds, but its interval includes 1 ({quote}).
  unknown: "{adjustment}, the association of {label} with {outcome} could not be estimated: {reason}."
  levels: "Compared with the reference group ({reference}), the odds were {clauses}."
  clause_higher: "higher for {items}"
  clause_lower: "lower for {items}"
  clause_unclear: "not clearly different for {items}"
  clause_unknown: "not estimable for {items}"
  levels_differ: "{adjustment}, {label} was associated with {outcome} ({p})."
  levels_alike: "{adjustment}, {label} as a whole was not clearly associated with {outcome} ({p})."
  levels_untested: "{adjustment}, the odds of {outcome} were estimated by {label}."
  trend: "There was evidence of a trend across the levels ({p})."
  no_trend: "There was no clear trend across the levels ({p})."
  at_value: "{label} is {value}"
  conditional: "Because the model holds a product, the odds ratio of {label} applies only where {values}."
  factors_higher: "{adjustment}, higher odds of {outcome} were associated with {items}."
  factors_lower: "{adjustment}, lower odds of {outcome} were associated with {items}."
  factors_unclear: "No clear association with {outcome} was seen for {factors}."
  factors_also_lower: "Lower odds of {outcome} were associated with {items}."
  factors_overall: >-
    The odds differed among the levels of {factors}, though no level differed clearly from the
    reference.
  crude: "Before adjustment: {quote}."
  crude_level: "Before adjustment, for {level}: {quote}."
  named_level: "“{level}”"
  curve: "Modelled as a curve, {label} was associated with {outcome} ({p})."
  no_curve: "Modelled as a curve, {label} was not clearly associated with {outcome} ({p})."
  ordered: >-
    The levels of {outcome} run {order}; an odds ratio above 1 means a shift towards “{last}”.
  against: "Each category of {outcome} is compared with “{reference}”."
  in_units: "Differences in {outcome} are in {unit}."
  withheld: "The association of {label} with {outcome} is withheld, as it rests on a small count."
  factors_withheld: >-
    The association with {outcome} is withheld for {factors}, as it rests on a small count.
  factors_unknown: "The association with {outcome} could not be estimated for {factors}."

flow:
  caption: Flow of participants
  alt: "Flow diagram. {account}"
  see: "{figure} shows the selection of participants."
  start: "The dataset comprised {n} people."
  join: "Of all those, {matched} had a record in {source} and {unmatched} had none; {unused} of its records matched nobody."
  eligible: "Of these, {n} met the inclusion criteria."
  of_exposure: " of {exposure}"
  complete: "With no value missing, the analysis{exposure} included {analysed}."
  incomplete: >-
    After exclusion of {n} with missing data, the analysis{exposure} included {analysed}.
  incomplete_one: >-
    After exclusion of one person with missing data, the analysis{exposure} included {analysed}.
  varying: "Each analysis used those with complete data, who numbered from {least} to {most}."
  analysed_events: "{n} participants, of whom {events} ({percent}%) had the outcome, {outcome}"
  analysed_cases: "{events} cases of {outcome} and {controls} controls"
  held_out: "A random {n} were held out for validation."
  overlap: A person may lack more than one value.
  overlap_largest: A person may lack more than one value. Only the most often missing are listed.
  weighted: "Sampling weight above 0"
  analysed_people: "{n} participants"
  in_sets: "{people}, in {sets} matched sets"
  in_clusters: "They came from {clusters} clusters."
  in_strata: "They came from {clusters} primary sampling units in {strata} strata."
  included: "The analysis{exposure} included {analysed}."
  imputed: "With values imputed for {n} people, the analysis{exposure} included {analysed}."
  uninformative: >-
    Another {n} sets were left with no case or no control to compare, which counted out {people}
    people.
  analysed_withheld: "a number of participants that is withheld"
  eligible_alone: "In all, {n} people met the inclusion criteria."
  uninformative_one: >-
    Another set was left with no case or no control to compare, which counted out {people} people.
  in_pairs: "{people}, in {sets} matched pairs"
  averages: "Where the outcome was imputed, its counts are averages over the imputations."
  box:
    start: "People in the data (n = {n})"
    matched: "Found in {source} (n = {n})"
    step: "{label} (n = {n})"
    excluded: "Excluded (n = {n})"
    unmet: "Did not meet “{label}” (n = {n})"
    unknown: "“{label}” not known (n = {n})"
    held_out: "Held out for validation (n = {n})"
    development: "Development sample (n = {n})"
    missing: "Missing values (n = {n})"
    gap: "{label} (n = {n})"
    analysed: "Analysed (n = {n})"
    events: "With the outcome (n = {n})"
    non_events: "Without the outcome (n = {n})"
    cases: "Cases (n = {n})"
    non_cases: "Controls (n = {n})"
    complete_cases: Analysed, with complete data
    job: "For {job} (n = {n}; {events} events)"
    for_job: "For {job} (n = {n})"
    missing_by_job: "Missing values"
    complete: "With complete data (n = {n})"
    uninformative: "In a set with no case or no control (n = {n})"
    imputed: "Kept, with values imputed (n = {n})"
    varying: "Analysed, with complete data (n = {least} to {most})"

baseline:
  caption: "Characteristics of the participants, by {by}"
  see: "{table} shows the participants' characteristics according to {by}."
  some_differ: "The groups differed ({alpha}) in {variables}."
  many_differ: "The groups differed ({alpha}) in {n} characteristics."
  none_differ: "No difference between the groups reached {alpha}."
  characteristic: Characteristic
  all: All
  group: "{label} (n\u00a0=\u00a0{n})"
  statistic: Test
  test: "{equation}"
  no_statistic: Exact
  smd: SMD
  mean: "{label}, mean (SD)"
  median: "{label}, median (IQR)"
  count: "{label}, n (%)"
  missing: Missing, n
  note: Percentages are of those with a value.
  smd_note: SMD, absolute standardised difference between the groups.
  caption_all: "Characteristics of the participants"
  see_all: "{table} shows the participants' characteristics."
  withheld: >-
    The participants' characteristics are withheld, because their totals would give away a small
    count.
  unknown: "Left out are {n} whose {by} is not known."
  caption_by: "Characteristics of the participants, by {by}"
  mean_note: "SD, standard deviation."
  median_note: "IQR, first to third quartile."
  mean_smd_note: SMD, absolute standardised difference, averaged over pairs of groups.

test:
  welch_t: {symbol: "*t*", name: "Welch's *t* test", note: "Welch's *t* test."}
  welch_anova: {symbol: "*F*", name: "Welch's analysis of variance", note: "Welch's analysis of variance."}
  wilcoxon: {symbol: "*Z*", name: the Wilcoxon rank-sum test, note: Wilcoxon rank-sum test.}
  kruskal_wallis: {symbol: "*H*", name: the Kruskal–Wallis test, note: Kruskal–Wallis test.}
  pearson: {symbol: "χ^2^", name: "Pearson's χ^2^ test", note: "Pearson's χ^2^ test."}
  fisher: {name: "Fisher's exact test", note: "Fisher's exact test."}
  fisher_monte_carlo:
    name: "Fisher's test with a Monte Carlo *P* value"
    note: "Fisher's exact test, with *P* estimated from random tables."
  design_mean_t: {symbol: "*t*", name: "a design-based Wald test", note: "Design-based *t* test."}
  design_mean_f: {symbol: "*F*", name: "a design-based Wald test", note: "Design-based *F* test."}
  design_rank_t: {symbol: "*t*", name: a design-based rank test, note: Design-based rank test.}
  design_rank_f: {symbol: "*F*", name: a design-based rank test, note: Design-based rank test.}
  rao_scott:
    symbol: "*F*"
    name: "Pearson's test with the second-order Rao–Scott correction"
    note: "Pearson's test with the second-order Rao–Scott correction."
  matched_mean: {symbol: "χ^2^", name: the score test within sets, note: Score test within matched sets.}
  matched_rank:
    symbol: "χ^2^"
    name: the score test of their ranks within sets
    note: Score test of ranks within matched sets.
  matched_count: {symbol: "χ^2^", name: the score test within sets, note: Score test within matched sets.}

main:
  trait:
    cluster: Variances are robust to clustering.
    survey: Estimates are weighted, with design-based variances; counts are unweighted.
    imputed: Estimates are pooled over the imputations, and counts are their averages.
  caption: "Crude and adjusted odds ratios for {outcome}"
  caption_crude: "Odds ratios for {outcome}"
  see: "The odds ratios for {outcome} are in {exhibits}."
  adjusted: "{model}: adjusted for {covariates}."
  holds: "{model} includes {covariates}."
  bare: "{model}: no covariates."
  varying: "{model}: covariates were chosen for each exposure, as the section on selection lists."
  spline_test: "As a spline: *P* overall"
  separately: "Each exposure has its own models, and is not among its own covariates."
  same_rows: Crude and adjusted estimates are from the same participants.
  wald: "Confidence intervals and *P* values are from the Wald method."
  profile: >-
    Confidence intervals are from the profile likelihood, and *P* values from likelihood-ratio
    tests.
  firth: Estimates are by Firth's penalised likelihood, with profile limits and penalised likelihood-ratio tests.
  abbreviations: OR, odds ratio; CI, confidence interval.
  term_test: "*P* overall"
  term_test_note: "*P* overall is from the likelihood-ratio test of all levels together."
  trend: "*P* for trend"
  trend_note: "*P* for trend treats the levels as one number."
  block_test: "*P* vs previous model"
  block_note: "*P* vs previous model is from the likelihood-ratio test of the covariates added."
  product: "A product term: its figure is a ratio of odds ratios."
  available: On all available data
  further: "{model}: {before} plus {covariates}."
  adjusted_only: "Adjusted for {covariates}."
  holds_only: "The adjusted model includes {covariates}."
  unless: >-
    Odds ratios with a footnote on Firth's method have profile intervals and penalised
    likelihood-ratio tests.
  not_selected: "Not selected"
  proportional_odds_test: "*P* for proportional odds"
  odds_note: >-
    A small *P* for proportional odds suggests that one odds ratio does not fit every cut-point.
  categories: "In brackets: the numbers with {levels}."
  available_note: Everyone with this variable and the outcome, whether or not the covariates are known.

forest:
  caption: "Adjusted odds ratios for {outcome}"
  caption_crude: "Crude odds ratios for {outcome}"
  caption_models: "Odds ratios for {outcome}, before and after adjustment"
  from_model: "Estimates: {model}."
  axis: Odds ratio (log scale)
  note: "Lines are {level}% confidence intervals."
  firth: "† Firth's penalised likelihood, because of separation."
  alt: "Forest plot. {caption}: {estimates}."

matching:
  discordant: "Only the sets whose members differ in a factor say anything of it: {items}."
  of: "{n} of {total} for {label}"
  see: "The pairs are tabulated in {tables}."
  caption: "Matched pairs for {outcome}, by {label}"
  case: Case
  control: Control
  note: Figures are numbers of pairs. Those off the diagonal are discordant.
  mcnemar: "McNemar {result}"
  bowker: "McNemar–Bowker {result}"
  exact: "exact {result}"

imputation:
  caption: "Odds ratios for {outcome}, after imputation and in the complete cases"
  see: "{table} sets the pooled results beside those of the participants with no value missing."
  pooled: Multiple imputation
  complete: Complete cases
  fmi: FMI
  note: FMI, fraction of missing information.

counts:
  see: "Unadjusted measures, calculated from the counts, are in {tables}."
  odds_caption: "Odds of {outcome}, and tests of association"
  odds: Odds
  logit: Logit
  woolf: Woolf
  exact: Exact
  exact_p: "Exact *P*"
  odds_note: >-
    The logit is the natural logarithm of the odds. The exact odds ratio is the conditional
    maximum-likelihood estimate, and its *P* is Fisher's, against the reference level.
  case_control_note: In a case–control study the odds reflect the sampling; only their ratio carries over.
  test:
    pearson: "Pearson {result}"
    yates: "with Yates's correction {result}"
    fisher: "Fisher {result}"
    fisher_monte_carlo: "Fisher (Monte Carlo) {result}"
    cochran_armitage: "trend {result}"
  risk_caption: "Risk of {outcome}, unadjusted"
  prevalence_caption: "Prevalence of {outcome}, unadjusted"
  risk_note: Differences are in percentage points.
  prevalence_note: Differences are in percentage points.
  fraction: "Attributable fraction, % ({level}%\u00a0CI)"
  exposed: In the exposed
  population: In the population
  fraction_note: >-
    Attributable fractions are given where the ratio exceeds 1. They assume an unconfounded causal
    effect, which these data cannot establish.
  risk_sentence: >-
    By {label}, the risk of {outcome} was {risk}% in the group “{level}” and {base}% in the group
    “{reference}” ({ratio}), a difference of {difference} percentage points ({limits}).
  prevalence_sentence: >-
    By {label}, the prevalence of {outcome} was {risk}% in the group “{level}” and {base}% in the
    group “{reference}” ({ratio}), a difference of {difference} percentage points ({limits}).

strata:
  caption: "Stratified analysis of {label} and {outcome}"
  see: "The association of {label} with {outcome} is examined within strata in {tables}."
  unlisted: "The {n} strata of {by} are too many to list; all are in results.csv."
  too_many: There are too many stratified tables to print; all are in results.csv.
  stratum: Stratum
  reference: "{level} (reference)"
  crude: All strata, crude
  or_mh: Mantel–Haenszel OR
  or_change: "Crude vs Mantel–Haenszel, %"
  rr_mh: "Mantel–Haenszel {ratio}"
  breslow_day: Homogeneity, Breslow–Day
  tarone: Homogeneity, Tarone
  cmh: Mantel–Haenszel test
  note: >-
    Columns are levels of {label}. Each estimate is adjusted only for its stratifier. The percentage
    is 100 × (crude OR − pooled OR)/pooled OR.
  checks_caption: "Checks for confounding of the association of {label} with {outcome}"
  or_confounder_exposure: With the exposure, among non-cases
  or_confounder_outcome: With the outcome, among the unexposed
  checks_note: >-
    A confounder is associated both with the exposure ({label}) and with the outcome ({outcome}), and
    is not on the path between them. Data can speak only to the first two conditions.
  any_exposure: All levels but the reference count as exposed.
  compared: >-
    For {contrast}, the estimate pooled over strata of {by} ({pooled}) was compared with the crude
    one in the same participants ({crude}).
  steady: "The two differ by under 10%, which is little evidence of confounding by {by}."
  confounded: >-
    The two differ by 10% or more, and {by} was associated with both the exposure and the outcome,
    which is evidence of confounding.
  moved: >-
    The two differ by 10% or more, but {by} was not clearly associated with both the exposure and the
    outcome, so the evidence of confounding is weak.
  unchecked: >-
    The two differ by 10% or more, which suggests confounding, but empty cells prevent a full check
    that {by} was associated with both the exposure and the outcome.
  heterogeneous: >-
    The odds ratios differed among the strata (Tarone's test, {p}), so the separate ones describe
    the data better than the pooled one.

subgroups:
  caption: "Association of {label} with {outcome}, by subgroup"
  figure: "Odds ratios of {outcome} for {contrast}, by subgroup"
  see: "The model was fitted again within each subgroup ({exhibits})."
  unfitted: "There is no subgroup analysis by {by}: {reason}."
  too_many: There are too many subgroup tables to print; all are in results.csv.
  subgroup: Subgroup
  overall: Overall
  versus: "{level} vs {reference}"
  p: "*P* for interaction"
  crude: Odds ratios are unadjusted.
  adjusted: "Odds ratios are adjusted for {covariates}."
  test: "*P* for interaction is from the likelihood-ratio test of the product terms in the pooled model."
  all_levels: "Counts and *P* for interaction cover all levels of {label}."
  differ: "There was evidence that the association of {label} with {outcome} differed by {items}."
  named: "Covariates: as in {model}."
  except: "A subgroup is not adjusted for the variable that defines it."
  own_level: "That is so of the overall row; within a subgroup, its own level applies."
  unknown: "Results by {by} are of the {n} of {total} participants for whom it is known."
  sets: "A subgroup counts only the sets in which it holds both a case and a control."
  see_also: "The subgroups for {label} and {outcome} are in {exhibits}."
  few_clusters: >-
    Some subgroups have as few as {n} degrees of freedom, so their intervals may be too narrow.
  alike: >-
    There was no clear evidence that the association of {label} with {outcome} differed by {items}.

models:
  on_exposure: "{outcome} on {exposure}"
  on_factors: "{outcome} on its risk factors"
  caption: "Logistic regression of {regression}: {model}"
  see: "{table} gives the coefficients of the regression of {regression}."
  see_equation: >-
    {table} gives the coefficients of the regression of {regression}. With *p* the probability of
    the outcome in this sample, and each bracket 1 if true and 0 if not, the fitted equation is:
  too_many: There are too many models to print in detail; all are in results.csv.
  variable: Variable
  coef: "β"
  se: SE
  wald: "Wald χ^2^"
  chi: "χ^2^"
  spline_note: "The spline of {label} has knots at {knots}; its numbered basis terms have no odds ratios."
  lr: "LR χ^2^"
  or: OR
  limits: "{level}% CI"
  std_coef: "Std β"
  term_test: Test of the term
  chi_square: "χ^2^ (df)"
  with_df: "{value} ({df})"
  versus: "{label}: {level} vs {reference}"
  against: "{label}, vs {reference}"
  note: >-
    SE, standard error; LR, likelihood ratio; Std β, β × SD of the variable ÷ (π/√3). Each term is
    tested by likelihood ratio, given all the others.
  per_note: β and SE are per one unit; the odds ratio is per the stated amount.
  covariate_note: Covariates were chosen to adjust the exposure, so their own odds ratios may be confounded.
  equation: "logit(*p*) = {constant}{terms}"
  plus: " +\u00a0{size}\u00a0×\u00a0{name}"
  minus: " −\u00a0{size}\u00a0×\u00a0{name}"
  cut_point: "Cut-point: {low} | {high}"
  cut_point_note: >-
    The log odds of lying above a cut-point are the sum of β × value, less the cut-point.
  indicator: "[{label}: {level}]"

fit:
  caption: "Tests and fit of the regression of {regression}"
  see: "For the tests and fit of the regression of {regression}, see {exhibits}."
  measure: Measure
  tests: "Tests: χ^2^ (df); *P*"
  test: "{value} ({df}); {p}"
  lr_test: Likelihood ratio
  score_test: Score
  wald_test: Wald
  block_test: "Against the previous model"
  hosmer_lemeshow: Hosmer–Lemeshow
  fit: Fit
  parameters: Parameters
  deviance: "−2 log likelihood"
  aic: AIC
  bic: BIC
  r2_cox_snell: "Cox–Snell *R*^2^"
  r2_nagelkerke: "Nagelkerke *R*^2^"
  brier: Brier score
  auc: "AUC ({level}% CI)"
  method: "Method"
  ml: "Maximum likelihood"
  firth: "Firth"
  firth_note: >-
    Under Firth's method the likelihood-ratio tests are penalised, and the measures of fit use the
    ordinary likelihood at its estimates.
  f_test: "All terms"
  proportional_odds_test: "Proportional odds"
  r2: "*R*^2^"
  r2_adjusted: "Adjusted *R*^2^"
  residual_sd: "Residual SD"
  note: >-
    The likelihood-ratio, score and Wald tests compare each model with the constant alone. A small
    Hosmer–Lemeshow *P* suggests poor fit. AIC and BIC, Akaike's and the Bayesian information
    criterion; AUC, area under the ROC curve.

roc:
  caption: "ROC curves of the regression of {regression}"
  x: 1 − specificity
  y: Sensitivity
  curve: "{model}: AUC {auc}"
  note: >-
    AUC, area under the curve, with its {level}% confidence interval. Performance was assessed in
    the development data and may be optimistic.
  alt: "ROC curves. {curves}."

selection:
  method:
    screen: crude screening
    forward: forward selection
    backward: backward elimination
    stepwise: stepwise selection
    best-subset: a search of all subsets
    lasso: the lasso
  kept: "Of {n} candidates for the regression of {regression}, {method} kept {kept}."
  none: "Of {n} candidates for the regression of {regression}, {method} kept none."
  failed: "All candidates stayed in the regression of {regression}, because {reason}."
  see: "The details are in {exhibits}."
  optimistic: >-
    The selected model was chosen on the same data that it was fitted to, so its *P* values are too
    small and its intervals too narrow.
  screen_caption: "Crude screening of the candidates for {outcome}"
  screen_note: "Each variable is tested alone, by likelihood ratio, on all its available data; it passes if *P* is below {p}."
  passed: Passed
  "yes": "Yes"
  "no": "No"
  steps_caption: "Variables in the equation at each step of the regression of {regression}"
  steps_note: All steps use the same participants. SE, standard error.
  long: Only the last step's coefficients are printed; all are in results.csv.
  step: "Step {n}: {action}"
  full: all candidates
  entered: "{term} entered"
  removed: "{term} removed"
  score: "score {test}"
  likelihood_ratio: "likelihood-ratio {test}"
  criterion: "{name} {value}"
  lasso_caption: "Lasso path for the regression of {regression}"
  entry: Enters at penalty
  at_min: "Size at the best penalty ({penalty})"
  at_1se: "Size at one SE from it ({penalty})"
  lasso_note: Size is the shrunken effect on the log odds of one standard deviation of the term; 0 means left out.
  lasso_figure: "Cross-validation of the lasso for the regression of {regression}"
  lasso_figure_note: Points are mean held-out deviances, with bars of one standard error.
  log_penalty: ln(penalty)
  deviance: Deviance per person
  mark_min: Best
  wald: "Wald {test}"
  partial_f: "partial {test}"
  mark_1se: One SE

summary:
  caption: "Associations with {outcomes}, in order of *P*"
  caption_leading: "Leading associations, in order of *P*"
  caption_many: "Associations with all outcomes, in order of *P*"
  figure: "Odds ratios, in order of *P*: {model}"
  see: "The associations are set side by side in {exhibits}."
  see_leading: "The leading associations are set side by side in {exhibits}. The rest are in the {list}."
  exposed: Exposed
  unexposed: Not exposed
  note: Not exposed means at the reference level; for a number, the counts are of everyone.
  cut: "The first {n} of {total} are shown; all are in results.csv."
  holm: Holm's adjustment
  fdr: control of the false discovery rate
  holm_p: "Holm *P*"
  fdr_p: "FDR *P*"
  holm_note: "Holm *P* is adjusted for all the comparisons."
  fdr_note: "FDR *P* is adjusted, by the method of Benjamini and Hochberg, for all the comparisons."
  remain: "After {method} over {total} comparisons, {alpha} held for {items}."
  remain_many: "After {method} over {total} comparisons, {alpha} held for {n}, led by {items}."
  outcome: "Outcome: {outcome}"
  none_remain: "After {method} over {total} comparisons, none reached {alpha}."

scan:
  see: "For the associations with the smallest *P* values, see {exhibits}."
  caption: "Volcano plot of {total} comparisons: {model}"
  axis: "−log~10~ {symbol}"
  note: "Dark points ({n}) lie above the dashed line, at {alpha}, with no adjustment for their number."
  note_adjusted: "Dark points ({n}) have {alpha} after {method}; those above the dashed line have it before."
  absent: "Comparisons without an estimate ({n}) are left out."
  units: "The odds ratio of a number depends on its unit, and so does its place from left to right."

risks:
  risk_caption: "Standardised risk of {outcome}"
  prevalence_caption: "Standardised prevalence of {outcome}"
  e_value_caption: "E-values for {outcome}"
  see: "{table} gives the figures for each model."
  note: >-
    Each percentage is the model's average prediction for all participants, had they all that value.
  e_value: E-value (for the limit)
  e_value_note: >-
    The E-value is the least risk ratio that an unmeasured confounder would need with both exposure
    and outcome to explain the estimate away, or (in brackets) to move its nearer limit to 1.
  from_rr: ""
  from_or: It takes the odds ratio for a risk ratio, as for a rare outcome.
  from_sqrt_or: As the outcome is common, it takes the square root of the odds ratio for a risk ratio.
  difference: "difference of {estimate} percentage points ({limits})"
  risk_sentence: "For {contrast}, the standardised risks of {outcome} gave a {figures}."
  prevalence_sentence: "For {contrast}, the standardised prevalences of {outcome} gave a {figures}."
  ratio: "{measure} of {estimate} ({limits})"
  number_note: "For a number, everyone is moved up by the stated amount."
  ratio_note: "Risks are the model's average predictions for all participants."
  its_e_value: "The E-value was {estimate} ({lower} for the nearer limit)."
  e_value_sentence: "The E-value for {contrast} was {estimate} ({lower} for the nearer limit)."

dose:
  caption: "Odds ratios of {outcome} by {label}, as a number and in groups"
  see: "The shape of the association of {label} with {outcome} is shown in {exhibits}."
  too_many: Only the first 12 curves are printed; all are in results.csv.
  per: "Linear, {per}"
  groups: Quantile groups
  trend_note: "*P* for trend gives each group its median value."
  curved: "The association of {label} with {outcome} was not linear ({p}), so the curve describes it better than one odds ratio."
  straight: "There was no clear evidence that the association of {label} with {outcome} departs from a straight line ({p})."
  no_curve: "No curve of {label} could be fitted: {reason}."
  el50: "In the crude model, the probability of {outcome} was one half where {label} was {level} ({limits})."
  figure: "Odds ratio of {outcome} by {label}"
  spline_note: "{adjustment}, by a restricted cubic spline with knots at {knots}. The reference is {reference}."
  band_note: "The band is the {level}% confidence interval, and the bars show where participants lie."
  at_caption: "Odds ratios of {outcome} at chosen values of {label}"
  observed_caption: "Observed and fitted values of {outcome} by {label}, without adjustment"
  observed_note: >-
    Points are groups of participants, with {level}% confidence intervals; empirical logits add a
    half to each count. The line is the crude model, which is straight in the log odds.
  probability: Probability
  logit: Log odds
  observed: Observed
  no_groups: "Too many participants share a value to form quantile groups."
  band_only: "The band is the {level}% confidence interval."
  fitted: Fitted

joint:
  caption: "Joint odds ratios of {outcome} for {first} and {second}"
  see: "The joint association of {first} and {second} with {outcome} is shown in {tables}."
  too_many: Only the first 12 pairs are printed; all are in results.csv.
  level: "{label}: {level}"
  within_row: Within the row
  within_column: Within the column
  note: The joint odds ratios share one reference group.
  adjusted: "All are adjusted for {covariates}."
  measures_caption: "Measures of interaction between {first} and {second}"
  multiplicative_scale: Multiplicative scale
  additive_scale: Additive scale
  measures_note: >-
    RERI, relative excess risk due to interaction; AP, attributable proportion; S, synergy index.
    Without interaction, RERI and AP are 0, and S and the ratio are 1. The additive measures treat
    odds ratios as risk ratios, which holds for a rare outcome.
  preventive: >-
    One factor alone lowers the odds here, which makes AP and S hard to read; consider taking the
    combination with the lowest odds as the reference.
  test: "Test of the product: {result}"
  multiplicative: "There was evidence of interaction between {first} and {second} on the multiplicative scale ({p})."
  not_multiplicative: "There was no clear interaction between {first} and {second} on the multiplicative scale ({p})."
  more: "Their joint association was more than additive (RERI {estimate}, {limits})."
  less: "Their joint association was less than additive (RERI {estimate}, {limits})."
  several: >-
    On the additive scale, RERI differed clearly from 0 for {n} of {total} combinations of levels.
  product_note: "Without interaction, the ratio is 1."
  additive: "Their joint association did not clearly differ from an additive one (RERI {estimate}, {limits})."

diagnostics:
  caption: "Checks of the regression of {regression}: {model}"
  vif: VIF
  nonlinearity_test: "*P* for non-linearity"
  max_dfbetas: Largest influence
  vif_note: VIF, variance inflation factor, generalised for terms of several levels; above 5 for one coefficient suggests collinearity.
  nonlinearity_test_note: Non-linearity is tested against a restricted cubic spline.
  max_dfbetas_note: Influence is the change in the coefficient, in standard errors, from leaving one person out.
  product_note: "A product and its factors have no VIF, as they are collinear by construction."
  cook: "The largest Cook's distance is {value}."

predict:
  finding: "As a predictor of {outcome}, {model} had an area under the ROC curve of {items}."
  failed: "The regression of {regression} gives no prediction model: {reason}."
  see: "Its performance is shown in {exhibits}."
  auc_own: "{auc} in its own data"
  auc_corrected: "{auc} after correction for optimism"
  auc_test: "{auc} in the held-out sample"
  auc_external: "{auc} in {sample}"
  sample_own: Development
  sample_corrected: Bootstrap-corrected
  sample_test: Held out
  sample_external: "Validation: {sample}"
  caption: "Performance in predicting {outcome}"
  note: "Brackets hold {level}% confidence intervals. Perfect calibration has slope 1."
  corrected_note: "The correction is the mean optimism in {n} bootstrap resamples."
  excluded_note: >-
    In the column “{sample}”, {n} could not be scored, for a missing value or an unseen level.
  case_control_note: Case–control data give no measure that depends on how common the outcome is, and their threshold and accuracy hold only for the sample.
  auc: Area under the ROC curve
  brier: Brier score
  calibration_slope: Calibration slope
  calibration_intercept: Calibration intercept
  at_threshold: "At a threshold of {threshold}"
  sensitivity: Sensitivity, %
  specificity: Specificity, %
  accuracy: Accuracy, %
  ppv: Positive predictive value, %
  npv: Negative predictive value, %
  f1: F1 score
  net_benefit: Net benefit
  classification_caption: "Classification of {outcome}"
  predicted: Prediction
  with: With the outcome
  without: Without
  positive: "Positive (≥{threshold})"
  negative: "Negative (<{threshold})"
  ridge_caption: "Ridge coefficients of the regression of {regression}"
  ridge_note: "Per one unit. The penalty is {penalty}, which leaves {df} effective degrees of freedom. Shrunken estimates have no confidence intervals."
  roc_caption: "ROC curves for predicting {outcome}"
  roc_note: "AUC, area under the curve, with its {level}% confidence interval."
  calibration_caption: "Calibration of the predicted risk of {outcome}"
  calibration_note: "Points are tenths of predicted risk, with {level}% confidence intervals."
  predicted_risk: Predicted risk
  observed_risk: Observed risk
  ideal: Ideal
  decision_caption: "Decision curves for {outcome}"
  decision_note: The model is of use at the thresholds where its curve lies above both others.
  threshold_axis: Threshold probability
  treat_all: Treat all
  treat_none: Treat none
  nomogram_caption: "Nomogram for {outcome}"
  nomogram_note: Read each value's points off the top line, add them, and find the sum under total points.
  points: Points
  total_points: Total points
  model: "the model"
  ridge_model: "the ridge model"
  model_of: "{model} of {exposure}"
  intercept_note: "The intercept, ideally 0, is estimated with the slope held at 1."
  ridge_slope_note: >-
    These are the predictions of the ridge model, whose shrinkage puts the slope above 1 in its own
    data.
  eligible_note: "For the column “{sample}”, {n} of {total} met the inclusion criteria."
  risk: Risk

coding:
  caption: Coding of the variables
  caption_of: "Coding of the variables of {dataset}"
  variable: Variable
  source: Source
  type: Type
  coding: Coding
  continuous: Continuous
  categorical: Categorical
  ordinal: Ordinal
  outcome: Binary outcome
  per: "Odds ratio {per}"
  per_own: Odds ratio per the amount that follows each name
  exposures: "{n} exposures"
  level: "{codes} = {label}"
  group: "{label}: {codes}"
  reference: "{level} **(reference)**"
  event: "{level} **(event)**"
  missing: "missing: {codes}"
  missing_everywhere: "These codes mean missing in every column: {codes}."
  data: "Data: {source}."
  continuous_outcome: "Continuous outcome"
  ordinal_outcome: "Ordinal outcome"
  categorical_outcome: "Nominal outcome"
  matched_set: "Matched sets: {name}."
  cluster: "Clusters: {name}."
  survey_weight: "Sampling weight: {name}."
  survey_cluster: "Primary sampling units: {name}."
  survey_strata: "Sampling strata: {name}."
  as_measured: "As measured"
  note: "Each level but the reference enters a model as an indicator."

notes:
  in_analysis: "**{analysis}.** {note}"
  more_alike: "There are {n} more notes of this kind, on associations with larger *P* values."
  more_alike_one: "There is one more note of this kind."
  more: "There are {n} more notes; the note column of results.csv has their reasons."
  subgroup: "subgroup {by}: {level}"
  looks_missing: >-
    In {label}, "{level}" was analysed as a level. If it means a missing value, list it under the
    variable's missing codes.
  separation: >-
    In the regression of {regression} ({models}), the outcome is separated by {terms}: some values
    occur only with, or only without, the outcome. Maximum likelihood has no finite estimate there,
    so Firth's method was used. Such estimates rest on little information; consider merging levels.
  aliased: "In the regression of {regression} ({models}), {reason}. Leave one of them out; if they are powers of one number, subtract its mean first."
  constant: "In the regression of {regression} ({models}), {reason}, so its effect cannot be estimated."
  failure: "The regression of {regression} ({models}) gave no estimate: {reason}."
  missing: >-
    Missing values kept {percent}% of those eligible out of the regression of {regression}; most
    often missing were {variables}. If the people left out differ from the rest, the estimates may
    be biased.
  few_events: >-
    The regression of {regression} ({model}) has {ratio} events per coefficient, counting the rarer
    outcome. Below about 10, odds ratios tend to be too extreme; consider fewer covariates or
    Firth's method.
  common_risk: >-
    The outcome, {outcome}, occurred in more than {threshold}% of participants. The odds ratio of so common an outcome lies
    further from 1 than the risk ratio, and should not be read as one.
  common_prevalence: >-
    The outcome, {outcome}, occurred in more than {threshold}% of participants. The odds ratio of so common an outcome lies
    further from 1 than the prevalence ratio, and should not be read as one.
  common_undeclared: >-
    The outcome, {outcome}, occurred in more than {threshold}% of participants. Unless people were sampled by outcome, the
    odds ratio lies further from 1 than the risk ratio. State the dataset's design to get risks.
  collinear: >-
    In the regression of {regression}, the variance inflation factor is high for {items}, so their
    separate effects are poorly determined. Keep one of those that measure the same thing.
  curved: >-
    In the regression of {regression}, the log odds do not seem linear in {items}. One odds ratio
    per unit then misleads: enter such a covariate as spline(name), or examine such an exposure with
    dose_response.
  influential: >-
    In the regression of {regression}, leaving out one person would move the coefficient of {items}
    by that many standard errors. Check their extreme values and rare levels for errors, and repeat
    the analysis without them.
  miscalibrated: >-
    The regression of {regression} fits poorly by the Hosmer–Lemeshow test ({p}). Look for a
    non-linear variable or a missing product; in very large samples the test also flags trivial gaps.
  available: "The main table adds the crude odds ratio on all available data."
  infinite: >-
    In the regression of {regression} ({models}), {reason}. Firth's method does not apply to this
    design, so those estimates are left out; the others are unaffected. Merge the sparse levels or
    categories to get them.
  matched_on: >-
    In the regression of {regression} ({models}), {reason}. The matching already adjusts for it, and
    its own effect cannot be estimated.
  few_clusters: >-
    The variance rests on only {n} clusters. Below about {limit}, robust intervals tend to be too
    narrow, most of all for a level that few clusters hold.
  few_imputations: >-
    In the regression of {regression}, up to {percent}% of the information is missing, so with {n}
    imputations the figures would change noticeably with the seed. Set impute to {percent} or more.
  not_proportional: >-
    In the regression of {regression}, the odds do not seem proportional ({p}), so each odds ratio
    is an average over the cut-points. The test flags trivial gaps in large samples; to see their
    size, analyse the outcome as categorical too.
  suppressed: >-
    A table with a count from 1 to {most} is withheld whole, with all that rests on it, and so is
    one that differs by so few from another. To see more, merge sparse levels, and leave out people
    with missing values by the inclusion criteria, so that all tables describe the same people.
  multiplicity: "*P* values are not adjusted for the {n} associations examined, so some small ones are to be expected by chance."

methods:
  cite: "^{numbers}^"
  analysis: "**{title}.**"
  design:
    cohort: The data came from a cohort study.
    cross-sectional: The data came from a cross-sectional study.
    case-control: The data came from a case–control study, so risks were not estimated.
    trial: "The data came from a trial."
    undeclared: ""
  outcomes: "The outcomes were {outcomes}."
  outcomes_one: "The outcome was {outcomes}."
  criteria: "The inclusion criteria were: {criteria}."
  exposures: "The exposures, each modelled separately, were {exposures}."
  exposures_one: "The exposure was {exposures}."
  many_variables: "{n} variables"
  risk_factors: Each factor was examined alone and then together with the others.
  contents:
    adjusted_only: "Estimates were adjusted for {covariates}."
    holds_only: "The multivariable model included {covariates}."
    adjusted: "{model} adjusted for {covariates}."
    holds: "{model} included {covariates}."
    further: "{model} added {covariates} to {before}."
    bare: "{model} had no covariates."
  cut: "The categories of {label} were {groups}."
  quantiles: "The categories of {label} were set at quantiles: {groups}."
  strata: "Subgroups were defined by {variables}."
  no_missing: No participant lacked a value that the models needed.
  missing: >-
    Participants who lacked the outcome, the exposure or any covariate were excluded (complete-case
    analysis), so that crude and adjusted estimates rest on the same people.
  available: Where that excluded over 10%, the crude odds ratio was also estimated on all available data.
  means: "Approximately normal variables are summarised by mean and standard deviation, and were compared by {tests}."
  medians: "Non-normal variables are summarised by median and quartiles, and were compared by {tests}."
  shape: >-
    Unless specified in advance, a variable counted as normal if its skewness lay within ±1 and its
    excess kurtosis was at most 3 in every group.
  counts: "Categorical variables are given as numbers and percentages, and were compared by {tests}."
  sparse: "Where an expected count was below 1, or over a fifth were below 5, {tests} was used instead."
  smd: "Standardised differences express the size of each imbalance.{cite}"
  or_exact: >-
    From tables of counts, odds ratios were estimated with Woolf's intervals{cite} and by conditional
    maximum likelihood with exact intervals; association was tested by Pearson's χ^2^ and Fisher's tests.
  chi2_yates: "For 2 × 2 tables, χ^2^ is also given with Yates's correction."
  cochran_armitage: "Trend in proportions was tested by the Cochran–Armitage method.{cite}"
  katz: "Proportions have Wilson's intervals, their ratios log-scale intervals, and their differences Wald intervals.{cite}"
  af_population: Intervals of the population attributable fraction are by the delta method.
  or_mh: >-
    Odds ratios were pooled over strata by the Mantel–Haenszel method, with the
    Robins–Breslow–Greenland variance and a test without continuity correction; their homogeneity was
    tested by the Breslow–Day method, with and without Tarone's correction.{cite} A difference of 10%
    or more between the crude and the pooled estimate was taken as a sign of confounding.
  rr_mh: "Ratios of proportions were pooled likewise, with the Greenland–Robins variance.{cite}"
  logistic_linear: Odds ratios were estimated by logistic regression, with continuous variables linear in the log odds.
  only_in: " ({analyses})"
  trait:
    matched: "The likelihood was the exact one, conditional on the number of cases in each matched set.{cite}"
    ordinal: "Each odds ratio is common to all cut-points of the outcome.{cite}"
    multinomial: "Each test of a term covered all categories together."
    linear: "Standardised coefficients and *R*^2^ are also given."
    cluster: >-
      Variances were robust to clustering (the sandwich estimator,{cite} times *G*/(*G* − 1) for *G*
      clusters), with *G* − 1 degrees of freedom and the adjusted Wald *F*.
    survey: >-
      All estimates used the survey's design, with variances by Taylor linearisation,{cite} as
      many degrees of freedom as there were sampling units less strata, and the adjusted Wald *F*. Every subset
      was analysed as a domain of the whole sample. Quantiles and SDs are weighted; numbers of
      participants are not.
    imputed: >-
      Estimates were pooled by Rubin's rules, with the degrees of freedom of Barnard and Rubin,{cite}
      and several coefficients were tested together by the pooled Wald statistic *D*~1~.
  inference:
    wald: "Models were fitted by maximum likelihood, with Wald intervals and *P* values{where}."
    profile: "Models were fitted by maximum likelihood, with profile-likelihood intervals and likelihood-ratio *P* values{where}."
    firth: "Models were fitted by Firth's penalised likelihood, with profile intervals and penalised likelihood-ratio tests{where}.{cite}"
  separation: >-
    Where the outcome was separated (by {terms}), so that maximum likelihood had no finite solution,
    Firth's penalised likelihood was used, with profile intervals and penalised likelihood-ratio tests.{cite}
  term_test: Each term as a whole was tested by likelihood ratio.
  block_test: Nested models were compared by likelihood-ratio tests.
  model_trend: >-
    Trend was tested by entering ordered levels as one number (the group's median where groups were
    cut from a measurement, else the level's rank), with a Wald test.
  subgroup_test: >-
    The last model was refitted within each subgroup, and interaction on the multiplicative scale was
    tested by adding product terms to the pooled model (likelihood-ratio test).
  hosmer_lemeshow: >-
    Fit was assessed by the Hosmer–Lemeshow test over tenths of predicted probability, and
    discrimination by the area under the ROC curve, with DeLong's intervals.{cite}
  two_sided: >-
    Confidence intervals are at the {level}% level. Tests were two-sided, with {alpha} taken as
    statistically significant.
  no_multiplicity: No adjustment was made for multiplicity.
  adjust_holm: "*P* values of the odds ratios were also adjusted for multiplicity by Holm's method.{cite}"
  adjust_fdr: "*P* values of the odds ratios were also adjusted to control the false discovery rate.{cite}"
  candidates: "The candidates for selection were {terms}."
  screen: "Those with a crude likelihood-ratio *P* below {p}, on their available data, were considered further."
  by_p: "Terms were chosen by {method}: {rules}."
  enter: "a term entered if its score test gave *P* below {p}"
  remove: "a term left if its likelihood-ratio test gave *P* above {p}"
  by_criterion: "Terms were chosen by {method}, to minimise {criterion}."
  lasso: "Terms were chosen by the group lasso,{cite} {rule}, and then refitted without penalty."
  rule_min: at the penalty with the least deviance in tenfold cross-validation
  rule_1se: at the largest penalty within one standard error of the least deviance in tenfold cross-validation
  kept: "Every model included {terms}."
  ridge: "For prediction, coefficients were shrunk by ridge regression with a penalty of {penalty}."
  ridge_aic: For prediction, coefficients were shrunk by ridge regression, with the penalty chosen by AIC.
  repeated:
    fit: the fit
    selection: the selection of variables
    shrinkage: the shrinkage
    threshold: the choice of threshold
  youden: The threshold for a positive prediction maximised Youden's index in the development data.
  stated_threshold: "A predicted probability of {value} or more counted as positive."
  bootstrap: >-
    Performance was corrected for optimism by {n} bootstrap resamples (seed {seed}), each of which
    repeated {steps}.{cite}
  split: >-
    A random {percent}% of participants, stratified by outcome (seed {seed}), was held out for
    validation, and had no part in any cut point, knot, coefficient or threshold.
  external: "The model was validated, with its coding, coefficients and threshold unchanged, in {datasets}."
  standardised: >-
    Adjusted risks, with their ratios and differences, were obtained by averaging the model's
    predictions over the participants (marginal standardisation), with intervals by the delta method.
  printed_e_value: "E-values express how strong unmeasured confounding would need to be to explain an association away.{cite}"
  spline_term: >-
    Continuous variables were linear in the log odds, except those marked as splines, which entered
    as restricted cubic splines with up to four knots.{cite}
  or_curve: >-
    Dose–response was examined in quantile groups and by restricted cubic splines,{cite} with
    non-linearity tested by likelihood ratio against the straight line.
  printed_el50: The median effective level is where the crude model gives a probability of one half (delta-method intervals).
  reri: >-
    For pairs of factors, interaction was assessed on the multiplicative scale by a likelihood-ratio
    test of their product, and on the additive scale by the relative excess risk due to interaction,
    the attributable proportion and the synergy index, with delta-method intervals.{cite}
  max_dfbetas: >-
    The influence of single participants was measured by one-step deletion statistics.{cite}
  threshold: Prediction was judged by discrimination, calibration and classification at the threshold.
  net_benefit: "Clinical usefulness was assessed by decision curves.{cite}"
  logistic: "Odds ratios were estimated by logistic regression."
  vif: "Collinearity was assessed by variance inflation factors.{cite}"
  nonlinearity_test: "Linearity in the log odds was tested against restricted cubic splines."
  means_alone: "Approximately normal variables are summarised by mean and standard deviation."
  medians_alone: "Non-normal variables are summarised by median and quartiles."
  pairs: >-
    Matched pairs were also compared by McNemar's test,{cite} without continuity correction and
    exactly (for more than two levels, by Bowker's test).
  proportional_odds_test: >-
    The assumption of proportional odds was examined by the score test.{cite}
  product_test: >-
    For pairs of factors, interaction was assessed by a likelihood-ratio test of their product.
  imputation: >-
    Missing values were imputed {n} times by chained equations{cite} ({cycles} cycles; seed {seed}),
    assuming them missing at random: any number by predictive mean matching among {donors} donors,
    and any category by logistic models. The imputation models held the outcome and every term of
    the analysis{design}, and derived variables were computed anew. Complete cases were analysed for
    comparison, and participants are described as observed.
  suppressed: >-
    To protect participants, results that would reveal a count from 1 to {most} were withheld, and
    figures that trace single people were not drawn.
  imputed_design: ", and the sampling design"
  software: "Analyses were run in logitreport {version} (Python {python}, NumPy {numpy}, SciPy {scipy})."

# Other outcomes and designs. Each block's phrases replace the usual ones; then each line of its
# `rewording` is applied to every phrase, in order.
when:
  no_firth:
    notes:
      few_events: >-
        The regression of {regression} ({model}) has {ratio} events per coefficient, counting the
        rarer outcome. Below about 10, odds ratios tend to be too extreme; consider fewer covariates.
    fit:
      note: >-
        The likelihood-ratio, score and Wald tests compare each model with one of no variables. AIC
        and BIC, Akaike's and the Bayesian information criterion.
  f_tests:
    models:
      wald: "*t*"
      chi: "*t*"
      chi_square: "*F* (df)"
      note: >-
        SE, standard error; Std β, β × SD of the variable ÷ (π/√3). Each term is tested by
        likelihood ratio, given all the others.
    fit:
      tests: "Tests: *F* (df); *P*"
      wald_test: All terms
      note: All terms are tested against the constant alone.
  matched:
    rewording: |
      Logistic regression => Conditional logistic regression
      by logistic regression => by conditional logistic regression
    main:
      abbreviations: OR, matched odds ratio; CI, confidence interval.
    baseline:
      note: >-
        Percentages are of those with a value. The summaries and SMD are of everyone, and ignore the
        matching; the tests allow for it.
    strobe:
      items:
        12d: {left: Name the variables that were matched on.}
    methods:
      design:
        cohort: The data came from a matched cohort study.
        case-control: The data came from a matched case–control study.
  ordinal:
    rewording: |
      Logistic regression => Ordinal logistic regression
      by logistic regression => by ordinal logistic regression (proportional odds)
      er odds of => er odds of a higher level of
      the odds were => the odds of a higher level were
  multinomial:
    rewording: |
      Logistic regression => Multinomial logistic regression
      by logistic regression => by multinomial logistic regression
      test of all levels together => test of all levels and categories together
      in the pooled model => in the pooled model, over all categories of the outcome
      given all the others => given all the others, over all categories together
    effect:
      levels: "Compared with the reference group ({reference}), the odds of {outcome} were {clauses}."
      trend: "For {outcome}, there was evidence of a trend across the levels ({p})."
      no_trend: "For {outcome}, there was no clear trend across the levels ({p})."
    name: {outcome_level: "{label} “{level}”"}
    models: {term_test: "Test of the term, all categories"}
    dose:
      band_note: >-
        The band is the {level}% confidence interval, and the bars show where participants lie. The
        tests are of all categories together.
    joint:
      measures_caption: "Measures of interaction between {first} and {second}, for {outcome}"
      test: "Test of the product, over all categories: {result}"
      more: "For {outcome}, their joint association was more than additive (RERI {estimate}, {limits})."
      less: "For {outcome}, their joint association was less than additive (RERI {estimate}, {limits})."
      additive: >-
        For {outcome}, their joint association did not clearly differ from an additive one (RERI
        {estimate}, {limits}).
      several: "For {outcome}, RERI differed clearly from 0 for {n} of {total} combinations of levels."
  linear:
    rewording: |
      likelihood-ratio test => partial *F* test
      likelihood-ratio *P* => *F*-test *P*
      by likelihood ratio => by the partial *F* test
      its score test => its partial *F* test
      Logistic regression => Linear regression
      logistic regression => linear regression
      Odds ratios of => Mean differences in
      odds ratios of => mean differences in
      Odds ratios for => Mean differences in
      odds ratios for => mean differences in
      Odds ratio of => Mean difference in
      Odds ratio => Mean difference
      odds ratio => mean difference
      er odds of => er mean
      the odds were => the mean was
      the odds of => the means of
      The odds differed => The mean differed
      , with continuous variables linear in the log odds => , with continuous variables as straight lines
      the log odds do not => the mean does not
      the log odds => the mean
      ÷ (π/√3) => ÷ SD of the outcome
      on the multiplicative scale => on the additive scale
    symbol: {or: mean difference}
    column: {or: Mean difference, or_product: Difference of differences}
    effect:
      factors_higher: "{adjustment}, a higher mean {outcome} was associated with {items}."
      factors_lower: "{adjustment}, a lower mean {outcome} was associated with {items}."
      factors_also_lower: "A lower mean {outcome} was associated with {items}."
    main:
      wald: "Confidence intervals and *P* values are from the *t* distribution."
      abbreviations: CI, confidence interval.
      product: "A product term: its figure is a difference of mean differences."
    forest: {axis: Mean difference}
    fit: {parameters: "Parameters, with the variance"}
    models:
      or: Difference
      see_equation: >-
        {table} gives the coefficients of the regression of {regression}. With each bracket 1 if true
        and 0 if not, the fitted equation is:
      equation: "mean = {constant}{terms}"
    joint:
      multiplicative_scale: Additive scale
      product_note: Without interaction, it is 0.
    methods:
      inference:
        wald: "Models were fitted by least squares, with intervals and *P* values from *t*{where}."
      model_trend: >-
        Trend was tested by entering ordered levels as one number (the group's median where groups
        were cut from a measurement, else the level's rank), with a *t* test.
      max_dfbetas: The influence of single participants was measured by deletion statistics.{cite}
  no_likelihood:
    rewording: |
      likelihood-ratio test => Wald test
      likelihood-ratio *P* => Wald *P*
      by likelihood ratio => by a Wald test
      its score test => its Wald test
      by the score test => by a Wald test of the slopes at each cut-point, one step from the fit
  survey:
    rewording: |
      by maximum likelihood => by weighted (pseudo) maximum likelihood
      by least squares => by weighted least squares
    flow:
      analysed_events: "{n} participants, of whom {events} (weighted, {percent}%) had the outcome, {outcome}"
      in_clusters: "They came from {clusters} primary sampling units."
    baseline:
      note: >-
        Numbers of participants are unweighted; percentages and all other figures are weighted.
        Percentages are of those with a value.
  imputed:
    flow:
      box: {complete_cases: Analysed}

reference:
  yang: "Yang D, Dalton JE. A unified approach to measuring the effect size between two groups using SAS. *SAS Global Forum* 2012; paper 335."
  woolf: "Woolf B. On estimating the relation between blood group and disease. *Ann Hum Genet* 1955;19:251–253."
  armitage: "Armitage P. Tests for linear trends in proportions and frequencies. *Biometrics* 1955;11:375–386."
  wilson: "Wilson EB. Probable inference, the law of succession, and statistical inference. *J Am Stat Assoc* 1927;22:209–212."
  katz: "Katz D, Baptista J, Azen SP, Pike MC. Obtaining confidence intervals for the risk ratio in cohort studies. *Biometrics* 1978;34:469–474."
  mantel: "Mantel N, Haenszel W. Statistical aspects of the analysis of data from retrospective studies of disease. *J Natl Cancer Inst* 1959;22:719–748."
  robins: "Robins J, Breslow N, Greenland S. Estimators of the Mantel-Haenszel variance consistent in both sparse data and large-strata limiting models. *Biometrics* 1986;42:311–323."
  breslow: "Breslow NE, Day NE. *Statistical Methods in Cancer Research, Volume I: The Analysis of Case-Control Studies.* Lyon: IARC; 1980."
  tarone: "Tarone RE. On heterogeneity tests based on efficient scores. *Biometrika* 1985;72:91–95."
  greenland: "Greenland S, Robins JM. Estimation of a common effect parameter from sparse follow-up data. *Biometrics* 1985;41:55–68."
  firth: "Firth D. Bias reduction of maximum likelihood estimates. *Biometrika* 1993;80:27–38."
  heinze: "Heinze G, Schemper M. A solution to the problem of separation in logistic regression. *Stat Med* 2002;21:2409–2419."
  hosmer: "Hosmer DW, Lemeshow S, Sturdivant RX. *Applied Logistic Regression.* 3rd ed. Hoboken: Wiley; 2013."
  harrell: "Harrell FE Jr. *Regression Modeling Strategies.* 2nd ed. Cham: Springer; 2015."
  vanderweele: "VanderWeele TJ, Ding P. Sensitivity analysis in observational research: introducing the E-value. *Ann Intern Med* 2017;167:268–274."
  knol: "Knol MJ, VanderWeele TJ. Recommendations for presenting analyses of effect modification and interaction. *Int J Epidemiol* 2012;41:514–520."
  hosmer_1992: "Hosmer DW, Lemeshow S. Confidence interval estimation of interaction. *Epidemiology* 1992;3:452–456."
  fox: "Fox J, Monette G. Generalized collinearity diagnostics. *J Am Stat Assoc* 1992;87:178–183."
  pregibon: "Pregibon D. Logistic regression diagnostics. *Ann Stat* 1981;9:705–724."
  vickers: "Vickers AJ, Elkin EB. Decision curve analysis: a novel method for evaluating prediction models. *Med Decis Making* 2006;26:565–574."
  yuan: "Yuan M, Lin Y. Model selection and estimation in regression with grouped variables. *J R Stat Soc B* 2006;68:49–67."
  holm: "Holm S. A simple sequentially rejective multiple test procedure. *Scand J Stat* 1979;6:65–70."
  fdr: "Benjamini Y, Hochberg Y. Controlling the false discovery rate: a practical and powerful approach to multiple testing. *J R Stat Soc B* 1995;57:289–300."
  mcnemar: >-
    McNemar Q. Note on the sampling error of the difference between correlated proportions or
    percentages. *Psychometrika* 1947;12:153–157.
  peterson: >-
    Peterson B, Harrell FE Jr. Partial proportional odds models for ordinal response variables.
    *Appl Stat* 1990;39:205–217.
  mccullagh: "McCullagh P. Regression models for ordinal data. *J R Stat Soc B* 1980;42:109–142."
  liang: >-
    Liang KY, Zeger SL. Longitudinal data analysis using generalized linear models. *Biometrika*
    1986;73:13–22.
  binder: >-
    Binder DA. On the variances of asymptotically normal estimators from complex surveys. *Int Stat
    Rev* 1983;51:279–292.
  barnard: >-
    Barnard J, Rubin DB. Small-sample degrees of freedom with multiple imputation. *Biometrika*
    1999;86:948–955.
  van_buuren: >-
    van Buuren S, Groothuis-Oudshoorn K. mice: multivariate imputation by chained equations in R. *J
    Stat Softw* 2011;45:1–67.
  rubin: "Rubin DB. *Multiple Imputation for Nonresponse in Surveys.* New York: Wiley; 1987."
  delong: "DeLong ER, DeLong DM, Clarke-Pearson DL. Comparing the areas under two or more correlated receiver operating characteristic curves: a nonparametric approach. *Biometrics* 1988;44:837–845."

strobe:
  caption: STROBE items 12 to 17
  see: >-
    {table} shows where this report answers the statistical items of the STROBE statement. Items 1 to
    11 and 18 to 22 are the authors' to write.
  item: Item
  asks: Topic
  where: In this report
  left: Left to the authors
  nowhere: Not covered
  if_relevant: Report it, if it applies.
  items:
    12a: {asks: "Methods, and control of confounding", left: Say how the confounders were chosen.}
    12b: {asks: Subgroups and interactions, left: Say which were planned in advance.}
    12c: {asks: Handling of missing data, left: Say why values were missing.}
    12d: {asks: "Follow-up, matching or sampling", left: Describe what applies to the design.}
    12e: {asks: Sensitivity analyses, left: "Say which analyses, if any, serve as such."}
    13a: {asks: Numbers at each stage, left: Add the stages before the data file.}
    13b: {asks: Reasons for not taking part, left: Add refusals and losses before the data file.}
    13c: {asks: Flow diagram, left: "—"}
    14a: {asks: Characteristics of participants, left: Add any that the models do not use.}
    14b: {asks: Missing values per variable, left: "—"}
    14c: {asks: Follow-up time, left: "Summarise it, in a cohort study."}
    "15": {asks: Outcome events or exposure counts, left: "—"}
    16a: {asks: Crude and adjusted estimates, left: Say why each confounder was included.}
    16b: {asks: Boundaries of categories, left: Say why these were chosen.}
    16c: {asks: Absolute risks, left: Say over what period they apply.}
    "17": {asks: Other analyses, left: Report those done elsewhere.}

# "per 1 years" becomes "per 1 year".
singular_units: years>year months>month weeks>week days>day hours>hour minutes>minute points>point units>unit

# A label that starts with one of these words loses its capital inside a sentence.
ordinary_words: >-
  abdominal abnormal absent active activity acute admission adult age aged air alcohol alive all
  anaemia anemia annual antibiotic antiseptic anxiety any area arterial asthma at atrial average baked
  baseline beef birth bleeding blood body bone bread breast breastfeeding brown cabbage cake cakes
  cancer cardiac cardiovascular case cases center centre cerebrovascular cheese chest chicken child
  childhood chocolate cholesterol chronic cigarette cigarettes clinic clinical coffee cognitive
  coleslaw college complete complication control coronary country creatinine current daily days dead
  death deaths delivery dementia depression diabetes diagnosis diarrhea diarrhoea diastolic died diet
  dietary disease dose drinking drug duration early ectopic education educational egg eggs emergency
  employment esophageal estrogen ethnicity ever exercise exposed exposure family fasting father female
  fever first fish follow food former fracture frailty fruit gastroenteritis gender gestational
  glucose grade group haemoglobin ham has health heart heavy height hemoglobin high higher history
  hormonal hormone hospital hours household hypertension ice illness improvement inactive income
  infant infection injury insurance intake intensive jello juice kidney known late length less level
  light little liver living low lower lung lymph major male marital married mashed maternal mean meat
  medication men menopausal menopause middle mild milk moderate moderately mortality mother much
  myocardial negative never no non none normal not number obese obesity occupation oesophageal
  oestrogen old older oral other outcome overweight pain parity past paternal physical place poor pork
  positive postmenopausal postoperative potato poverty prawns pregnancy premature present preterm
  previous prior progesterone quit quitting race readmission recreational recurrence region regular
  relapse renal residence respiratory response rice risk roast rolls rural salad salmon salt score
  secondary serum severe severity sex site skin sleep smoked smoker smokers smoking socioeconomic some
  spinach stage status stopped stopping stroke study surgery surgical survival symptom systolic tap
  tobacco tomatoes total treatment triglycerides tumor tumour type under underweight unexposed unknown
  urban use uterine vaccinated vaccination vanilla very visits vital vomiting waist water weekly
  weight wine with without women work year years yes young younger

changes:
  title: What changed
  details: Changes in detail
  in_run: "What changed in {run}"
  run: "run\u00a0{n} ({date})"
  lead: "The comparison is with {run}."
  data_changed: The data have changed.
  data_same: The data are the same.
  spec_same: The spec is the same.
  see: "See {exhibits}."
  separator: ", "
  within: "{context}: {name}"
  versus: "{label} ({level} vs {reference})"
  about: "{name}. {sentence}"
  difference: Difference
  withheld: Withheld
  nothing: none
  people: "Participants analysed: {figure}."
  events: "Events: {figure}."
  up: "{now}, up from {was}"
  down: "{now}, down from {was}"
  level: "{now}, as before"
  counts_same: The numbers of participants and events are the same.
  more_counts: "The numbers also changed in {n} more samples."
  more_counts_one: The numbers also changed in one more sample.
  excludes: "{name}: **the interval now excludes {null}**. {measure} {now}, previously {was}."
  includes: "{name}: **the interval now includes {null}**. {measure} {now}, previously {was}."
  reversed: "{name}: **the interval is now on the other side of {null}**. {measure} {now}, previously {was}."
  moved: "{name}: {measure} {now}, previously {was}."
  other_scale: "{was} on another scale"
  more_crossed: "{n} more intervals crossed {null}."
  more_crossed_one: "One more interval crossed {null}."
  more_moved: "{n} other estimates moved, and none of their intervals crossed {null}."
  more_moved_one: "One other estimate moved, and its interval did not cross {null}."
  none_crossed: "No interval crossed {null}."
  none_crossed_of_rest: "No comparable interval crossed {null}."
  none_moved: The main estimates are the same.
  none_moved_of_rest: The main estimates that can be compared are the same.
  lost: "No longer estimable: {names}."
  gained: "Now estimable: {names}."
  new: "New: {names}."
  gone: "No longer reported: {names}."
  incomparable: "Not comparable with before, because {reason}: {names}."
  obstacle:
    outcome: the outcome is coded differently
    type: the variable's type changed
    origin: the variable is defined differently
    cuts: the cut points changed
    reference: the reference changed
    codes: the levels hold other codes
    confidence: the confidence level changed
    per: the scale changed
  spec: "The spec changed at {keys}."
  setting: "{name} is {now}, previously {was}"
  parameters: "Parameters: {items}."
  software: "Software: {items}."
  added: "Now in the model: {terms}."
  dropped: "No longer in the model: {terms}."
  recoded:
    type: "{label} is now {now}, previously {was}."
    origin: "{label} now comes from {now}, previously {was}."
    unit: "{label}: the unit is now {now}, previously {was}."
    per: "{label}: estimates are now per {now}, previously per {was}."
    reference: "{label}: the reference is now {now}, previously {was}."
    event: "{label}: the event is now {now}, previously {was}."
    cuts: "{label}: the cut points are now {now}; previously {was}."
    levels: "{label}: the levels are now {now}; previously {was}."
    codes: "{label}: the levels stand for other codes than before."
  more_recoded: "There are {n} more changes of coding."
  more_recoded_one: There is one more change of coding.
  type: {continuous: continuous, categorical: categorical, ordinal: ordinal}
  counts_caption: Participants in the two runs
  estimates_caption: "Main estimates in the two runs: {measure} ({level}%\u00a0CI)"
  column: {count: Participants, estimate: Estimate, change: Change, run: "Run\u00a0{n}, {date}"}
  start: In the data
  not_held_out: Not held out
  analysed: Analysed
  with_event: With the event
  cut_counts: "The first {n} of {total} counts are shown."
  cut_estimates: "The {n} most changed of {total} estimates are shown."
  verdict:
    excludes: "**Now excludes {null}**"
    includes: "**Now includes {null}**"
    reversed: "**Changed direction**"
    lost: No longer estimable
    gained: Now estimable
    new: New
    gone: No longer reported
    incomparable: Not comparable
    higher: Higher
    lower: Lower
    same: Same
    withheld: "—"
  overview:
    caption: "Runs, with the estimate for {name}"
    time: Made
    data: data
    spec: spec
    parameters: parameters
    coding: coding
    software: software
    crossed: "{n} intervals crossed"
    crossed_one: an interval crossed
    results: results
    looks: presentation only
  figure:
    caption: "Main estimates over {n} runs"
    dates: Date of report
    runs: Run
    note: >-
      Runs that share participants are not independent, and with repeated looks an interval
      excludes the value of no association by chance more often than its level implies.
    hollow: Hollow points had another scale or coding, and are not comparable with the latest.

each:
  title: "{title} ({label}: {level})"
  join: "Of all those, {matched} had a record in {source} and {unmatched} had none."
  lead: "There is a report for each level of {label}."
  report: Report
  failed: "Could not be analysed. The run's log says why."
  absent: Nobody in the data of this run.
  missing: "{n} people in the dataset {dataset} have no value of {label}, and are in no report."
  missing_one: "One person in the dataset {dataset} has no value of {label}, and is in no report."

mail:
  subject: "{title}, {date}"
  attached: The report is attached.
  every_site: >-
    The attachment holds the report of every level of {label}. Pass on to each only its own folder.
