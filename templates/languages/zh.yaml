# 中文报告的全部用语。短语中的 {name} 由程序填入；*斜体*、**粗体**、^上标^、~下标~ 为排版标记。

# 未指定期刊样式时，对 styles/default.yaml 的调整。
style:
  thousands_mark: ""
  range_mark: "～"
  signed_range_mark: "～"
  ratio_decimals: 3
  statistic_decimals: 3
  summary_decimals: 2
  coefficients_in_results: true

tag: zh-CN
months: 1 2 3 4 5 6 7 8 9 10 11 12
date: "{year}年{month}月{day}日"
byline: "{date} · logitreport {version}"
words: {contents: 目录, copy: 复制表格, copied: 已复制, continued: （续）}
title:
  general: Logistic回归分析报告
  mixed: "回归分析报告"
  outcome: "{outcome}相关因素的logistic回归分析"

join:
  sentence: ""
  comma: "、"
  and: "和"
  or: "或"
  clause: "；"
  whereas: "，"
  slash: "/"
  series: "，"
  range: "～"
  last_number: "、"
  and_a: "，"
  df: ", "
  order: " < "
  nothing: ""

section:
  findings: 主要结果
  participants: 研究对象的基本情况
  associations: Logistic回归分析
  counts: 列联表分析
  strata: 分层分析
  subgroups: 亚组分析
  selection: 变量筛选
  overview: 结果概览
  summary: 各项关联汇总
  list: 全部关联一览
  risks: 标准化率与E值
  dose_response: 剂量-反应关系
  interactions: 交互作用分析
  prediction: 预测模型的评价与验证
  methods: 统计学方法
  references: 参考文献
  models: 模型的检验与评价
  coding: 变量赋值
  notes: 注意事项
  e_values: "E值"
  imputation: "多重插补与完整病例分析的比较"
  matching: "匹配组的暴露情况"
  strobe: STROBE条目对照

name:
  table: "表{n}"
  figure: "图{n}"
  caption: "{caption}（{analysis}）"
  crude: 单因素分析
  adjusted: 多因素分析
  selected: 最终模型
  ridge: 岭回归
  spline: "{label}（样条）"
  intercept: 常量
  outcome_level: "{label}（{level}）"
  outcome_code: "{label}（取值为{level}）"
  with_unit: "{label}（{unit}）"
  with_per: "{label}（{per}）"
  amount: "{n}\u00a0{unit}"
  per_amount: "每增加{amount}"
  per_units: "每增加{n}个单位"
  per_sd: "每增加1个标准差，即{amount}"
  per_iqr: "每增加1个四分位数间距，即{amount}"
  group: "{label}（{range}）"
  below: "<{high}"
  between: "{low}～<{high}"
  unadjusted: "未调整模型"
  tables: "表{n}"
  figures: "图{n}"
  full: "全模型"
  part: "{title}：{outcomes}"
  from: "≥{low}"

symbol:
  p: "*P*"
  p_trend: "*P*~趋势~"
  p_interaction: "*P*~交互~"
  or: "*OR*"
  p_overall: "*P*~总体~"
  p_nonlinear: "*P*~非线性~"
  or_mh: "*OR*~MH~"
  risk_ratio: "*RR*"
  prevalence_ratio: "*PR*"

quote:
  p: "{symbol}{sign}{value}"
  limits: "{level}%*CI*：{range}"
  estimate: "{measure}={estimate}，{limits}"
  with_p: "{estimate}，{p}"
  with_limits: "{estimate}（{limits}）"
  chi_square: "{equation}，*ν*={df}，{p}"
  not_estimable: "无法估计（{reason}）"

cell:
  interval: "{estimate}({range})"
  count_percent: "{n}({percent})"
  mean: "{mean}±{sd}"
  median: "{median}({q1}, {q3})"
  reference: 1（参照）
  reference_zero: 0（参照）
  not_estimable: 无法估计
  absent: "—"
  footnote: "^{mark}^{note}"
  why_not: "无法估计：{reason}。"
  notes: "注：{notes}"
  withheld: "不予公布"
  why_withheld: "“不予公布”表示该数据可能泄露1～{most}例的小计数。"
  how: "{reason}。"

column:
  p: "*P*值"
  exposure: 暴露因素
  factor: 因素
  events: 发生数/例数
  events_percent: 发生数/例数(%)
  cases_controls: 病例/对照
  interval: "{measure}({level}%*CI*)"
  or: "*OR*值"
  risk: 发生率，%
  risk_ratio: "*RR*值"
  risk_difference: 率差，%
  or_product: "乘积项*OR*值"
  reri: "*RERI*"
  ap: "*AP*"
  synergy: "*S*"
  prevalence: 患病率，%
  prevalence_ratio: "*PR*值"
  people: "例数"
  prevalence_difference: 率差，%

reason:
  no_rows: 没有资料完整的研究对象
  empty_level: 该水平没有研究对象
  empty_reference: 参照水平没有研究对象
  empty_cell: 该水平组合没有研究对象
  no_events: 无人发生结局
  only_events: 全部对象均发生结局
  zero_cell: 表中有格子的频数为0
  no_contrast: 仅有一个组别或一种取值，无从比较
  no_informative_strata: 没有任何一层同时包含两种暴露水平和两种结局
  one_stratum: 能提供信息的层不足两个
  no_spread: 组内取值没有变异
  no_overlap: 各组没有共同的水平
  few_patterns: 按预测概率分得的组不足三个
  saturated: 模型为饱和模型，无需检验拟合优度
  out_of_range: 比值过于极端，请改变自变量的增量单位
  constant: "{terms}在这些对象中只有一种取值"
  aliased: "{terms}完全共线，效应无法区分"
  too_many_columns: 模型的参数过多
  too_few_people: 例数过少
  not_converged: 模型未收敛
  limits_not_found: 未能求得轮廓似然置信限
  too_many_strata: 层数超过100，不再逐层建模
  separation: "因{terms}造成数据分离，最大似然估计不存在，改用Firth惩罚似然法"
  sparse_strata: 多数层的例数很少，该检验不可靠
  too_few_events: 事件数过少，无法筛选
  few_values: 该变量的不同取值过少，无法拟合样条
  extrapolated: 该值超出了观测范围
  no_excess: 联合效应与单独效应之和须均大于0才能计算交互作用指数
  one_class: 阈值的这一侧没有研究对象
  perfect_prediction: 预测值已将两类结局完全分开
  few_resamples: 能算出该指标的重抽样样本不足一半
  infinite: "{terms}造成数据分离，估计值为无穷大"
  cell: "{label}为“{level}”者中无人的结局为“{category}”"
  level: "{label}为“{level}”时总是对应同一种结局"
  matched_on: "{terms}在各匹配组内均无差异"
  unvarying_level: "没有匹配组能直接或间接地比较{terms}的该水平与参照水平"
  no_sets: "没有同时包含病例和对照的匹配组"
  no_discordant_pairs: "没有暴露不一致的对子"
  one_outcome: "结局只有一种取值，或无人属于其参照类别"
  empty_category: "无人属于结局的该类别"
  perfect_fit: "模型完全拟合了结局，无法估计误差"
  too_few_clusters: "群（初级抽样单位）过少，无法估计方差"
  singular: "资料过于稀疏，无法对这些系数作联合检验"
  too_many_cells: "表的格子过多，不作检验"
  suppressed: "可能泄露小计数"
  sparse: 理论频数偏小，宜以Fisher确切概率法为准

findings:
  size: "共纳入{analysed}。"
  lead: "{title}。{size}"
  notes: "引用上述结果前，请先阅读{notes}。"
  many: "共分析{total}项关联，其中{n}项{alpha}；即使均无真实关联，仅因偶然也约有{chance}项如此。"
  untested: "其中{n}项无法给出*P*值。"

effect:
  bare: "{label}"
  versus: "{label}（{level} vs. {reference}{quote}）"
  increase: "{label}（{per}{quote}）"
  quoted: "，{quote}"
  item: "{contrast}（{quote}）"
  more: "其余{n}项"
  many_factors: "{n}个因素"
  unadjusted: 未调整其他因素时
  adjusted: "调整{covariates}后"
  adjusted_many: "调整{n}个协变量后"
  mutually: 多因素logistic回归分析显示
  higher: "{adjustment}，{contrast}与{outcome}呈正相关，关联有统计学意义（{quote}）。"
  lower: "{adjustment}，{contrast}与{outcome}呈负相关，关联有统计学意义（{quote}）。"
  unclear: "{adjustment}，{contrast}与{outcome}的关联无统计学意义（{quote}）。"
  leaning_higher: "{adjustment}，{contrast}与{outcome}的关联无统计学意义，*OR*点估计值大于1（{quote}）。"
  leaning_lower: "{adjustment}，{contrast}与{outcome}的关联无统计学意义，*OR*点估计值小于1（{quote}）。"
  unknown: "{adjustment}，{label}与{outcome}的关联无法估计：{reason}。"
  levels: "与“{reference}”组相比，{clauses}。"
  clause_higher: "{items}发生结局的比值较高"
  clause_lower: "{items}发生结局的比值较低"
  clause_unclear: "{items}的差异无统计学意义"
  clause_unknown: "{items}的*OR*值无法估计"
  levels_differ: "{adjustment}，{label}与{outcome}的关联有统计学意义（{p}）。"
  levels_alike: "{adjustment}，{label}与{outcome}的整体关联无统计学意义（{p}）。"
  levels_untested: "{adjustment}，估计{label}各水平与{outcome}的关联。"
  trend: "趋势检验有统计学意义（{p}）。"
  no_trend: "趋势检验无统计学意义（{p}）。"
  at_value: "{label}为{value}"
  conditional: "因模型含乘积项，{label}的*OR*值仅适用于{values}者。"
  factors_higher: "{adjustment}，{items}与{outcome}呈正相关。"
  factors_lower: "{adjustment}，{items}与{outcome}呈负相关。"
  factors_unclear: "{factors}与{outcome}的关联无统计学意义。"
  factors_also_lower: "{items}与{outcome}呈负相关。"
  factors_overall: "{factors}的整体关联有统计学意义，但各水平与参照组的差异均无统计学意义。"
  crude: "调整前{quote}。"
  crude_level: "调整前“{level}”组的{quote}。"
  named_level: "“{level}”"
  curve: "以样条纳入的{label}与{outcome}的关联有统计学意义（{p}）。"
  no_curve: "以样条纳入的{label}与{outcome}的关联无统计学意义（{p}）。"
  ordered: "{outcome}的等级为{order}；*OR*值大于1表示更倾向于“{last}”一端。"
  against: "{outcome}的各类别均与“{reference}”比较。"
  in_units: "{outcome}差值的单位为{unit}。"
  withheld: "{label}与{outcome}的关联涉及小计数，不予公布。"
  factors_withheld: "{factors}与{outcome}的关联涉及小计数，不予公布。"
  factors_unknown: "{factors}与{outcome}的关联无法估计。"

flow:
  caption: 研究对象纳入流程
  alt: "流程图。{account}"
  see: "见{figure}。"
  start: "原始资料共{n}例。"
  join: "其中{matched}例在{source}中有匹配记录，{unmatched}例没有；该文件另有{unused}条记录未能匹配。"
  eligible: "符合纳入标准者{n}例。"
  of_exposure: "对{exposure}的分析"
  complete: "所用变量均无缺失，{exposure}共纳入{analysed}。"
  incomplete: "剔除资料缺失者{n}例后，{exposure}最终纳入{analysed}。"
  varying: "各项分析均只纳入资料完整者，例数为{least}～{most}例。"
  analysed_events: "研究对象{n}例，其中{events}例（{percent}%）发生{outcome}"
  analysed_cases: "{outcome}病例{events}例、对照{controls}例"
  held_out: "随机留出{n}例作为验证集。"
  overlap: 同一对象可能缺失多个变量。
  overlap_largest: 同一对象可能缺失多个变量；图中仅列出缺失最多的变量。
  weighted: "抽样权重大于0"
  analysed_people: "研究对象{n}例"
  in_sets: "{people}，分属{sets}个匹配组"
  in_clusters: "研究对象来自{clusters}个群。"
  in_strata: "研究对象来自{strata}个层的{clusters}个初级抽样单位。"
  included: "{exposure}共纳入{analysed}。"
  imputed: "对{n}例的缺失值作多重插补后，{exposure}共纳入{analysed}。"
  uninformative: "另有{n}个匹配组缺少病例或对照，不能提供信息，因此再剔除{people}例。"
  analysed_withheld: "的例数不予公布"
  eligible_alone: "符合纳入标准者{n}例。"
  in_pairs: "{people}，共{sets}对"
  averages: "结局经过插补时，其例数为各次插补的平均数。"
  box:
    start: "原始资料（{n}例）"
    matched: "与{source}匹配（{n}例）"
    step: "{label}（{n}例）"
    excluded: "排除（{n}例）"
    unmet: "不符合“{label}”（{n}例）"
    unknown: "“{label}”情况不详（{n}例）"
    held_out: "验证集（{n}例）"
    development: "建模集（{n}例）"
    missing: "资料缺失（{n}例）"
    gap: "{label}（{n}例）"
    analysed: "纳入分析（{n}例）"
    events: "{outcome}（{n}例）"
    non_events: "未发生（{n}例）"
    cases: "病例组（{n}例）"
    non_cases: "对照组（{n}例）"
    complete_cases: 资料完整，纳入分析
    job: "{job}（{n}例，发生{events}例）"
    for_job: "{job}（{n}例）"
    missing_by_job: "资料缺失"
    complete: "资料完整（{n}例）"
    uninformative: "所在匹配组缺少病例或对照（{n}例）"
    imputed: "缺失值经插补后保留（{n}例）"
    varying: "资料完整，纳入分析（{least}～{most}例）"

baseline:
  caption: "研究对象的基本特征及{by}的单因素分析"
  see: "按{by}分组比较的结果见{table}。"
  some_differ: "各组{variables}比较，差异均有统计学意义（均{alpha}）。"
  many_differ: "共{n}项特征的组间差异有统计学意义（{alpha}）。"
  none_differ: "以{alpha}为界，各项特征的组间差异均无统计学意义。"
  characteristic: 项目
  all: 合计
  group: "{label}(*n*={n})"
  statistic: "{symbols}值"
  test: "{value}"
  no_statistic: "—"
  smd: "*SMD*"
  mean: "{label}，*x̄*±*s*"
  median: "{label}，*M*(*Q*~1~,*Q*~3~)"
  count: "{label}，例(%)"
  missing: 缺失，例
  note: 构成比的分母不含缺失者。
  smd_note: "*SMD*为组间标准化差异的绝对值。"
  caption_all: "研究对象的基本特征"
  see_all: "研究对象的基本特征见{table}。"
  withheld: "基本特征表的合计数可能泄露小计数，故不予公布。"
  unknown: "未包括{by}不详者{n}例。"
  caption_by: "不同{by}研究对象的基本特征"
  some_differ_one: "各组{variables}比较，差异有统计学意义（{alpha}）。"
  mean_note: ""
  median_note: ""
  mean_smd_note: "*SMD*为两两组间标准化差异绝对值的均数。"

test:
  welch_t: {symbol: "*t*", name: "Welch *t*检验", note: "为*t*值（Welch *t*检验）。"}
  welch_anova: {symbol: "*F*", name: Welch方差分析, note: "为*F*值（Welch方差分析）。"}
  wilcoxon: {symbol: "*Z*", name: Wilcoxon秩和检验, note: "为*Z*值（Wilcoxon秩和检验）。"}
  kruskal_wallis: {symbol: "*H*", name: "Kruskal-Wallis *H*检验", note: "为*H*值（Kruskal-Wallis检验）。"}
  pearson: {symbol: "*χ*^2^", name: "*χ*^2^检验", note: "为*χ*^2^值（Pearson *χ*^2^检验）。"}
  fisher: {name: Fisher确切概率法, note: 采用Fisher确切概率法。}
  fisher_monte_carlo:
    name: Fisher确切概率法（蒙特卡罗模拟）
    note: "采用Fisher确切概率法，*P*值由蒙特卡罗模拟估计。"
  design_mean_t: {symbol: "*t*", name: 基于抽样设计的Wald检验, note: "为*t*值（基于抽样设计的*t*检验）。"}
  design_mean_f: {symbol: "*F*", name: 基于抽样设计的Wald检验, note: "为*F*值（基于抽样设计的*F*检验）。"}
  design_rank_t: {symbol: "*t*", name: 基于抽样设计的秩和检验, note: "为*t*值（基于抽样设计的秩和检验）。"}
  design_rank_f: {symbol: "*F*", name: 基于抽样设计的秩和检验, note: "为*F*值（基于抽样设计的秩和检验）。"}
  rao_scott: {symbol: "*F*", name: "Rao-Scott二阶校正的*χ*^2^检验", note: "为*F*值（Rao-Scott二阶校正的*χ*^2^检验）。"}
  matched_mean: {symbol: "*χ*^2^", name: 匹配组内的比分检验, note: "为*χ*^2^值（匹配组内的比分检验）。"}
  matched_rank: {symbol: "*χ*^2^", name: 匹配组内秩次的比分检验, note: "为*χ*^2^值（匹配组内秩次的比分检验）。"}
  matched_count: {symbol: "*χ*^2^", name: 匹配组内的比分检验, note: "为*χ*^2^值（匹配组内的比分检验）。"}

main:
  trait:
    cluster: 方差采用聚类稳健估计。
    survey: 估计值经过加权，方差按抽样设计估计；例数未加权。
    imputed: 估计值为多重插补的合并结果，例数为各次插补的平均数。
  caption: "{outcome}的单因素与多因素logistic回归分析"
  caption_crude: "{outcome}的单因素logistic回归分析"
  see: "以{outcome}为因变量的logistic回归结果见{exhibits}。"
  adjusted: "{model}：调整{covariates}。"
  holds: "{model}：同时纳入{covariates}。"
  bare: "{model}：未调整协变量。"
  varying: "{model}：各暴露因素分别筛选协变量，见“变量筛选”一节。"
  spline_test: "以样条纳入：整体*P*值"
  separately: "各暴露因素分别建模，不调整其自身。"
  same_rows: 调整前后的估计基于同一批研究对象。
  wald: "置信区间和*P*值采用Wald法。"
  profile: "置信区间采用轮廓似然法，*P*值来自似然比检验。"
  firth: "采用Firth惩罚似然法，置信区间为轮廓似然区间，*P*值来自惩罚似然比检验。"
  abbreviations: "*OR*为比值比，*CI*为置信区间。"
  term_test: "整体*P*值"
  term_test_note: "整体*P*值来自对该变量全部水平的似然比检验。"
  trend: "趋势*P*值"
  trend_note: 趋势检验将各水平作为一个连续变量纳入模型。
  block_test: "与前一模型比较的*P*值"
  block_note: 模型间比较采用似然比检验。
  product: "为乘积项，其数值是两个*OR*值之比。"
  available: 全部可用资料
  further: "{model}：在{before}的基础上加入{covariates}。"
  adjusted_only: "多因素分析调整{covariates}。"
  holds_only: "多因素分析同时纳入{covariates}。"
  unless: "标注采用Firth法者为轮廓似然置信区间和惩罚似然比检验。"
  not_selected: "未入选"
  proportional_odds_test: "平行性检验*P*值"
  odds_note: "平行性检验的*P*值小，提示各分割点的*OR*值不全相同。"
  categories: "括号内依次为{levels}的例数。"
  available_note: 纳入该变量与结局均已知的全部对象，不论协变量是否缺失。

forest:
  caption: "{outcome}多因素logistic回归分析的森林图"
  caption_crude: "{outcome}单因素logistic回归分析的森林图"
  caption_models: "调整前后{outcome}比值比的森林图"
  from_model: "估计值来自{model}。"
  axis: "*OR*值（对数尺度）"
  note: "横线为{level}%置信区间。"
  firth: "†因数据分离，采用Firth惩罚似然法。"
  alt: "{caption}：{estimates}。"

matching:
  discordant: "只有组内暴露不一致的匹配组才能提供相应因素的信息：{items}。"
  of: "{label}为{n}组（共{total}组）"
  see: "配对资料见{tables}。"
  caption: "{label}与{outcome}的配对资料"
  case: 病例
  control: 对照
  note: 表中数字为对子数，对角线以外者为暴露不一致的对子。
  mcnemar: "McNemar检验{result}"
  bowker: "McNemar-Bowker检验{result}"
  exact: "确切概率法{result}"

imputation:
  caption: "多重插补与完整病例分析所得{outcome}的*OR*值"
  see: "多重插补的合并结果与完整病例分析的比较见{table}。"
  pooled: 多重插补
  complete: 完整病例
  fmi: "*FMI*"
  note: "*FMI*为缺失信息比例。"

counts:
  see: "由频数直接计算的各项指标（未经调整）见{tables}。"
  odds_caption: "{outcome}的比值、比值比及关联性检验"
  odds: 比值
  logit: logit值
  woolf: Woolf法
  exact: 确切法
  exact_p: "确切*P*值"
  odds_note: "logit值为比值（odds）的自然对数；确切法*OR*值为条件最大似然估计，其*P*值为与参照水平比较的Fisher确切概率。"
  case_control_note: 病例对照研究中的比值取决于抽样比例，只有比值比可以外推。
  test:
    pearson: "Pearson {result}"
    yates: "连续性校正{result}"
    fisher: "Fisher确切概率法{result}"
    fisher_monte_carlo: "Fisher确切概率法（蒙特卡罗模拟）{result}"
    cochran_armitage: "趋势{result}"
  risk_caption: "{outcome}的发生率、相对危险度及归因危险度（未调整）"
  prevalence_caption: "{outcome}的患病率、患病率比及归因危险度百分比（未调整）"
  risk_note: "*RR*为相对危险度；率差以百分点表示。"
  prevalence_note: "*PR*为患病率比；率差以百分点表示。"
  fraction: "归因危险度百分比，%({level}%*CI*)"
  exposed: "暴露人群*AR*%"
  population: "全人群*PAR*%"
  fraction_note: 仅在率比大于1时给出归因危险度百分比；其前提是关联为因果关系且无混杂，而这一点不能由本资料证实。
  risk_sentence: "{label}为“{level}”者{outcome}的发生率为{risk}%，为“{reference}”者为{base}%（{ratio}），率差为{difference}个百分点（{limits}）。"
  prevalence_sentence: "{label}为“{level}”者{outcome}的患病率为{risk}%，为“{reference}”者为{base}%（{ratio}），率差为{difference}个百分点（{limits}）。"

strata:
  caption: "{label}与{outcome}关联的分层分析"
  see: "{label}与{outcome}关联的分层分析见{tables}。"
  unlisted: "{by}共{n}层，不再逐层列出，全部结果见results.csv。"
  too_many: 分层表数量过多，不再逐一列出，全部结果见results.csv。
  stratum: 分层因素
  reference: "{level}（参照）"
  crude: 合计（未分层）
  or_mh: "合并*OR*~MH~值"
  or_change: "粗*OR*值的相对偏差，%"
  rr_mh: "合并{ratio}~MH~值"
  breslow_day: 齐性检验（Breslow-Day）
  tarone: 齐性检验（Tarone校正）
  cmh: Mantel-Haenszel检验
  note: "各列为{label}的不同水平；除分层因素外未作其他调整。相对偏差=(粗*OR*−*OR*~MH~)/*OR*~MH~。"
  checks_caption: "{label}与{outcome}关联中混杂条件的考察"
  or_confounder_exposure: 非病例中与暴露的关联
  or_confounder_outcome: 非暴露者中与结局的关联
  checks_note: "混杂因素须与暴露（{label}）和结局（{outcome}）均有关联，且不是两者之间的中间环节；资料只能考察前两个条件。"
  any_exposure: 参照水平以外的各水平均计为暴露。
  compared: "就{contrast}而言，按{by}分层后的合并{pooled}；同一批对象的粗{crude}。"
  steady: "两者相差不足10%，未见{by}起混杂作用的明显证据。"
  confounded: "两者相差达10%或以上，且{by}与暴露、结局均有关联，提示存在混杂。"
  moved: "两者相差达10%或以上，但未见{by}同时与暴露、结局有明确关联，存在混杂的证据尚不充分。"
  unchecked: "两者相差达10%或以上，提示可能存在混杂；但因有格子的频数为0，无法完整检验{by}是否与暴露、结局均有关联。"
  heterogeneous: "各层*OR*值的差异有统计学意义（Tarone检验，{p}），宜分层报告而不宜合并。"

subgroups:
  caption: "{label}与{outcome}关联的亚组分析"
  figure: "{contrast}与{outcome}关联的亚组分析森林图"
  see: "在各亚组内分别拟合模型，结果见{exhibits}。"
  unfitted: "未按{by}作亚组分析：{reason}。"
  too_many: 亚组分析表数量过多，不再逐一列出，全部结果见results.csv。
  subgroup: 亚组
  overall: 总体
  versus: "{level} vs. {reference}"
  p: "交互作用*P*值"
  crude: "*OR*值未经调整。"
  adjusted: "*OR*值已调整{covariates}。"
  test: "交互作用*P*值来自合并模型中乘积项的似然比检验。"
  all_levels: "例数与交互作用*P*值均针对{label}的全部水平。"
  differ: "{label}与{outcome}的关联因{items}而异，交互作用有统计学意义。"
  named: "协变量同{model}。"
  except: "各亚组内不再调整分层变量本身。"
  own_level: "此说明针对“总体”一行；各亚组内以该亚组的水平为准。"
  unknown: "按{by}分层的结果仅基于该变量已知的{n}例（共{total}例）。"
  sets: "各亚组只计入在该亚组内同时有病例和对照的匹配组。"
  see_also: "{label}与{outcome}关联的亚组结果见{exhibits}。"
  few_clusters: "部分亚组的自由度低至{n}，其置信区间可能偏窄。"
  alike: "未发现{label}与{items}存在交互作用。"

models:
  on_exposure: "{exposure}与{outcome}"
  on_factors: "{outcome}相关因素"
  caption: "{regression}的logistic回归参数估计（{model}）"
  see: "{regression}的回归系数见{table}。"
  see_equation: "{regression}的回归系数见{table}。以*P*表示本样本中结局发生的概率，方括号内条件成立时取1，否则取0，回归方程为："
  too_many: 模型数量过多，不再逐一列出，全部结果见results.csv。
  variable: 变量
  coef: "*β*值"
  se: "*SE*"
  wald: "Wald *χ*^2^值"
  chi: "*χ*^2^值"
  spline_note: "{label}的样条节点为{knots}；各基函数项（以序号表示）不计算*OR*值。"
  lr: "似然比*χ*^2^值"
  or: "*OR*值"
  limits: "{level}%*CI*"
  std_coef: "*β*′值"
  term_test: 似然比检验
  chi_square: "*χ*^2^值(*ν*)"
  with_df: "{value}({df})"
  versus: "{label}（{level} vs. {reference}）"
  against: "{label}（参照：{reference}）"
  note: "*β*为回归系数，*SE*为标准误，*β*′为标准化回归系数，即*β*×自变量标准差/(π/√3)；似然比检验针对整个变量，*ν*为自由度。"
  per_note: "*β*与*SE*按1个单位计，*OR*值按所注增量计。"
  covariate_note: "协变量仅为调整暴露因素而设，其自身的*OR*值可能仍受混杂影响。"
  equation: "logit(*P*) = {constant}{terms}"
  plus: " +\u00a0{size}×{name}"
  minus: " −\u00a0{size}×{name}"
  cut_point: "阈值：{low} | {high}"
  cut_point_note: "高于某阈值的logit值等于各项*β*×取值之和减去该阈值。"
  indicator: "[{label}：{level}]"

fit:
  caption: "{regression}回归模型的检验与拟合优度"
  see: "{regression}回归模型的检验与评价见{exhibits}。"
  measure: 指标
  tests: "假设检验：*χ*^2^值(*ν*)；*P*值"
  test: "{value}({df})；{p}"
  lr_test: 似然比检验
  score_test: "比分检验"
  wald_test: Wald检验
  block_test: 与前一模型比较
  hosmer_lemeshow: Hosmer-Lemeshow检验
  fit: 拟合与区分度
  parameters: 参数个数
  deviance: "−2对数似然值"
  aic: AIC
  bic: BIC
  r2_cox_snell: "Cox-Snell *R*^2^"
  r2_nagelkerke: "Nagelkerke *R*^2^"
  brier: Brier评分
  auc: "AUC({level}%*CI*)"
  method: "估计方法"
  ml: "最大似然法"
  firth: "Firth法"
  firth_note: "采用Firth法时，似然比检验为惩罚似然比检验，各拟合指标按其估计值处的普通似然计算。"
  f_test: "模型整体"
  proportional_odds_test: "平行性检验"
  r2: "*R*^2^"
  r2_adjusted: "调整*R*^2^"
  residual_sd: "剩余标准差"
  note: "似然比、比分和Wald检验均与仅含常数项的模型比较；Hosmer-Lemeshow检验的*P*值小，提示拟合欠佳。AIC为赤池信息准则，BIC为贝叶斯信息准则，AUC为ROC曲线下面积。"

roc:
  caption: "{regression}回归模型的ROC曲线"
  x: 1−特异度
  y: 灵敏度
  curve: "{model}：AUC {auc}"
  note: "AUC为曲线下面积，括号内为{level}%置信区间。评价所用资料即建模资料，可能高估模型的区分度。"
  alt: "ROC曲线。{curves}。"

selection:
  method:
    screen: 单因素筛选
    forward: 前进法
    backward: 后退法
    stepwise: 逐步法
    best-subset: 最优子集法
    lasso: LASSO回归
  kept: "在{regression}的回归中，经{method}从{n}个候选变量中选入{kept}。"
  none: "在{regression}的回归中，经{method}，{n}个候选变量均未入选。"
  failed: "在{regression}的回归中，因{reason}，候选变量全部保留。"
  see: "筛选过程见{exhibits}。"
  optimistic: "最终模型的变量由同一份资料筛选得到，其*P*值偏小、置信区间偏窄。"
  screen_caption: "{outcome}候选变量的单因素筛选"
  screen_note: "各变量均用其全部可用资料作似然比检验，*P*<{p}者通过。"
  passed: 是否通过
  "yes": 是
  "no": 否
  steps_caption: "{regression}回归各步方程中的变量"
  steps_note: "各步基于同一批研究对象；*SE*为标准误。"
  long: 仅列出最后一步的回归系数，其余见results.csv。
  step: "第{n}步：{action}"
  full: 纳入全部候选变量
  entered: "选入{term}"
  removed: "剔除{term}"
  score: "比分检验{test}"
  likelihood_ratio: "似然比检验{test}"
  criterion: "{name}={value}"
  lasso_caption: "{regression}的LASSO回归筛选结果"
  entry: "进入模型时的*λ*"
  at_min: "*λ*~min~={penalty}时的效应"
  at_1se: "*λ*~1se~={penalty}时的效应"
  lasso_note: 效应为该变量每改变1个标准差对logit值的影响（经压缩，取绝对值），0表示未入选。
  lasso_figure: "{regression}LASSO回归的交叉验证曲线"
  lasso_figure_note: 各点为交叉验证的平均偏差，竖线为1个标准误。
  log_penalty: "ln(*λ*)"
  deviance: 平均偏差
  mark_min: 最小值
  wald: "Wald检验{test}"
  partial_f: "偏*F*检验{test}"
  mark_1se: 1个标准误

summary:
  caption: "各因素与{outcomes}的关联（按*P*值排序）"
  caption_leading: "*P*值最小的各项关联"
  caption_many: "各因素与各结局的关联（按*P*值排序）"
  figure: "各因素*OR*值的森林图（{model}）"
  see: "各项关联的汇总见{exhibits}。"
  see_leading: "*P*值最小的各项关联见{exhibits}，其余见{list}。"
  exposed: 暴露组
  unexposed: 非暴露组
  note: 非暴露组指参照水平；连续变量列出的是全部对象的例数。
  cut: "共{total}项，仅列出前{n}项，全部结果见results.csv。"
  holm: Holm法校正
  fdr: 错误发现率校正
  holm_p: "校正*P*值"
  fdr_p: "FDR校正*P*值"
  holm_note: "校正*P*值采用Holm法，针对全部比较。"
  fdr_note: "校正*P*值采用Benjamini-Hochberg法，针对全部比较。"
  remain: "对{total}次比较作{method}后，{items}仍有统计学意义（{alpha}）。"
  remain_many: "对{total}次比较作{method}后，{n}项仍有统计学意义（{alpha}），居前的为{items}。"
  outcome: "结局：{outcome}"
  none_remain: "对{total}次比较作{method}后，各项关联均未达到{alpha}。"

scan:
  see: "*P*值最小的各项关联见{exhibits}。"
  caption: "{total}次比较的火山图（{model}）"
  axis: "−log~10~ {symbol}"
  note: "虚线以上的深色点（{n}项）{alpha}，未作多重比较校正。"
  note_adjusted: "深色点（{n}项）经{method}后{alpha}；虚线以上为校正前{alpha}。"
  absent: "无估计值的{n}项未绘出。"
  units: "连续变量的*OR*值随计量单位而变，其横向位置亦然。"

risks:
  risk_caption: "{outcome}的标准化发生率"
  prevalence_caption: "{outcome}的标准化患病率"
  e_value_caption: "各因素与{outcome}关联的E值"
  see: "各模型的结果见{table}。"
  note: "标准化率为假定全部对象均取该值时模型预测值的平均数。"
  e_value: E值(置信限的E值)
  e_value_note: "E值指未测量的混杂因素与暴露、结局的关联（以*RR*计）至少须达到多强，才足以完全解释该估计值；括号内为使置信区间包含1所需的强度。"
  from_rr: ""
  from_or: "按罕见结局处理，以*OR*值近似*RR*值。"
  from_sqrt_or: "因结局较常见，以*OR*值的平方根近似*RR*值。"
  difference: "率差为{estimate}个百分点（{limits}）"
  risk_sentence: "{adjustment}，{contrast}对应的{outcome}标准化发生率比较：{figures}。"
  prevalence_sentence: "{adjustment}，{contrast}对应的{outcome}标准化患病率比较：{figures}。"
  ratio: "{measure}={estimate}（{limits}）"
  number_note: "连续变量按全部对象均增加所注数量计算。"
  ratio_note: "各率为全部对象模型预测值的平均数。"
  its_e_value: "E值为{estimate}，其置信限的E值为{lower}。"
  e_value_sentence: "{contrast}的E值为{estimate}，其置信限的E值为{lower}。"

dose:
  caption: "{label}与{outcome}的关联（连续变量及分位数分组）"
  see: "{label}与{outcome}的剂量-反应关系见{exhibits}。"
  too_many: 仅列出前12条曲线，全部结果见results.csv。
  per: "{per}"
  groups: 分位数分组
  trend_note: 趋势检验以各组的中位数赋值。
  curved: "{label}与{outcome}呈非线性关系（{p}），宜以曲线而非单一的*OR*值描述。"
  straight: "未见{label}与{outcome}的关系偏离线性（{p}）。"
  no_curve: "未能拟合{label}的曲线：{reason}。"
  el50: "单因素模型中，{label}为{level}时{outcome}的概率为50%（半数效量，{limits}）。"
  figure: "{label}与{outcome}的剂量-反应曲线"
  spline_note: "{adjustment}，以限制性立方样条拟合，节点为{knots}，参照值为{reference}。"
  band_note: "阴影为{level}%置信区间，直方图为研究对象的分布。"
  at_caption: "{label}不同取值时{outcome}的*OR*值"
  observed_caption: "不同{label}水平下{outcome}的观察值与拟合值（未调整）"
  observed_note: "各点为分组观察值及其{level}%置信区间，经验logit值按各频数加0.5计算；曲线为单因素模型的拟合值。"
  probability: 概率
  logit: logit值
  observed: 观察值
  no_groups: "取值相同者过多，无法按分位数分组。"
  band_only: "阴影为{level}%置信区间。"
  fitted: 拟合值

joint:
  caption: "{first}与{second}对{outcome}的联合效应（叉生分析）"
  see: "{first}与{second}对{outcome}的联合效应见{tables}。"
  too_many: 仅列出前12对因素，全部结果见results.csv。
  level: "{label}：{level}"
  within_row: 行内比较
  within_column: 列内比较
  note: "各联合*OR*值以同一组为参照。"
  adjusted: "均已调整{covariates}。"
  measures_caption: "{first}与{second}的交互作用指标"
  multiplicative_scale: 相乘交互作用
  additive_scale: 相加交互作用
  measures_note: "*RERI*为交互作用超额相对危险度，*AP*为交互作用归因比，*S*为交互作用指数。无交互作用时*RERI*和*AP*为0，*S*和乘积项*OR*值为1。相加指标以*OR*值近似*RR*值，适用于罕见结局。"
  preventive: "有因素单独存在时*OR*值小于1，此时*AP*和*S*不易解释，可考虑以比值最低的组合为参照。"
  test: "乘积项的检验：{result}"
  multiplicative: "{first}与{second}的相乘交互作用有统计学意义（{p}）。"
  not_multiplicative: "{first}与{second}的相乘交互作用无统计学意义（{p}）。"
  more: "两者存在正向的相加交互作用（*RERI*={estimate}，{limits}）。"
  less: "两者存在负向的相加交互作用（*RERI*={estimate}，{limits}）。"
  several: "就相加交互作用而言，{total}种水平组合中有{n}种的*RERI*有统计学意义。"
  product_note: "无交互作用时，乘积项*OR*值为1。"
  additive: "两者的相加交互作用无统计学意义（*RERI*={estimate}，{limits}）。"

diagnostics:
  caption: "{regression}回归模型的诊断（{model}）"
  vif: "*VIF*"
  nonlinearity_test: "非线性*P*值"
  max_dfbetas: 最大影响量
  vif_note: "*VIF*为方差膨胀因子（多水平变量为广义*VIF*），单个系数的*VIF*大于5提示共线性。"
  nonlinearity_test_note: 非线性检验与限制性立方样条比较。
  max_dfbetas_note: 影响量为去掉一例后回归系数的改变，以标准误为单位。
  product_note: "乘积项与其构成变量必然共线，不计算*VIF*。"
  cook: "Cook距离的最大值为{value}。"

predict:
  finding: "{model}预测{outcome}的ROC曲线下面积：{items}。"
  failed: "{regression}的回归未能给出预测模型：{reason}。"
  see: "模型的预测效能见{exhibits}。"
  auc_own: "建模集为{auc}"
  auc_corrected: "经Bootstrap校正后为{auc}"
  auc_test: "验证集为{auc}"
  auc_external: "外部验证（{sample}）为{auc}"
  sample_own: 建模集
  sample_corrected: Bootstrap校正
  sample_test: 验证集
  sample_external: "外部验证：{sample}"
  caption: "模型预测{outcome}的效能"
  note: "括号内为{level}%置信区间。校准理想时斜率为1。"
  corrected_note: "校正量为{n}次Bootstrap重抽样的平均乐观偏倚。"
  excluded_note: "{sample}中有{n}例因资料缺失或出现建模时未见的水平而未能预测。"
  case_control_note: 病例对照资料不计算依赖于结局发生率的指标，其截断值和准确率仅适用于本样本。
  auc: ROC曲线下面积
  brier: Brier评分
  calibration_slope: 校准斜率
  calibration_intercept: 校准截距
  at_threshold: "截断值为{threshold}时"
  sensitivity: 灵敏度，%
  specificity: 特异度，%
  accuracy: 准确率，%
  ppv: 阳性预测值，%
  npv: 阴性预测值，%
  f1: F1值
  net_benefit: 净获益
  classification_caption: "模型对{outcome}的分类表"
  predicted: 预测结果
  with: 实际发生
  without: 实际未发生
  positive: "阳性（≥{threshold}）"
  negative: "阴性（<{threshold}）"
  ridge_caption: "{regression}的岭回归系数"
  ridge_note: "系数按1个单位计。惩罚参数为{penalty}，有效自由度为{df}。压缩后的估计不计算置信区间。"
  roc_caption: "模型预测{outcome}的ROC曲线"
  roc_note: "AUC为曲线下面积，括号内为{level}%置信区间。"
  calibration_caption: "模型预测{outcome}的校准曲线"
  calibration_note: "各点为按预测概率十分位分组的观察值及其{level}%置信区间。"
  predicted_risk: 预测概率
  observed_risk: 实际发生率
  ideal: 理想线
  decision_caption: "模型预测{outcome}的决策曲线"
  decision_note: 模型曲线高于另两条线的阈值范围内，使用模型可获得净获益。
  threshold_axis: 阈值概率
  treat_all: 全部干预
  treat_none: 均不干预
  nomogram_caption: "预测{outcome}的列线图"
  nomogram_note: 在最上方的标尺读出各变量取值的得分，相加后在总分标尺上查找。
  points: 得分
  total_points: 总分
  model: "模型"
  ridge_model: "岭回归模型"
  model_of: "含{exposure}的{model}"
  intercept_note: "截距在斜率固定为1时估计，理想值为0。"
  ridge_slope_note: "表中为岭回归模型的预测效能；系数经压缩，故建模集的校准斜率大于1。"
  eligible_note: "{sample}共{total}例，符合纳入标准者{n}例。"
  risk: 发生概率

coding:
  caption: 变量赋值表
  caption_of: "变量赋值表（{dataset}）"
  variable: 变量
  source: 来源
  type: 类型
  coding: 赋值
  continuous: 连续变量
  categorical: 分类变量
  ordinal: 等级变量
  outcome: 因变量
  per: "以实测值纳入，*OR*值按{per}计"
  per_own: "以实测值纳入，*OR*值按各变量名后所注的增量计"
  exposures: "{n}个暴露因素"
  level: "{label}={codes}"
  group: "{label}：{codes}"
  reference: "{level}**（参照）**"
  event: "{level}**（结局事件）**"
  missing: "缺失值：{codes}"
  missing_everywhere: "以下代码在各变量中均表示缺失：{codes}。"
  data: "资料来自{source}。"
  continuous_outcome: "因变量（连续）"
  ordinal_outcome: "因变量（有序）"
  categorical_outcome: "因变量（无序多分类）"
  matched_set: "匹配组：{name}。"
  cluster: "群：{name}。"
  survey_weight: "抽样权重：{name}。"
  survey_cluster: "初级抽样单位：{name}。"
  survey_strata: "抽样层：{name}。"
  as_measured: "实测值"
  note: "分类变量和等级变量以哑变量形式纳入模型。"

notes:
  in_analysis: "**{analysis}。**{note}"
  more_alike: "*P*值较大的关联中另有{n}条同类注意事项。"
  more: "另有{n}条注意事项，原因见results.csv的note列。"
  subgroup: "{by}为“{level}”的亚组"
  looks_missing: "{label}中的“{level}”被当作一个水平参与分析。若它表示缺失，请将其列入该变量的missing。"
  separation: "在{regression}的回归中（{models}），{terms}造成数据分离，即某些取值下结局全部发生或全部不发生。此时最大似然估计不存在，故改用Firth法。这类估计依据的信息很少，可考虑合并水平。"
  aliased: "在{regression}的回归中（{models}），{reason}。请去掉其中之一；若为同一变量的不同次幂，请先减去其均数。"
  constant: "在{regression}的回归中（{models}），{reason}，其效应无法估计。"
  failure: "{regression}的回归（{models}）未能给出估计：{reason}。"
  missing: "在{regression}的回归中，{percent}%的合格对象因资料缺失未能纳入，缺失最多的是{variables}。若被剔除者与其余对象不同，估计可能有偏倚。"
  few_events: "{regression}的回归（{model}）中，每个参数仅对应{ratio}例事件（按较少的一类结局计）。该数低于10时*OR*值往往偏于极端，可考虑减少协变量或采用Firth法。"
  common_risk: "{outcome}的发生率超过{threshold}%。结局较常见时，*OR*值比*RR*值更偏离1，不宜解释为相对危险度。"
  common_prevalence: "{outcome}的患病率超过{threshold}%。结局较常见时，*OR*值比*PR*值更偏离1，不宜解释为患病率比。"
  common_undeclared: "发生{outcome}者占{threshold}%以上。除非是按结局抽样，否则*OR*值会比*RR*值更偏离1。注明资料的研究设计（design）后可得到率和*RR*值。"
  collinear: "在{regression}的回归中，{items}的方差膨胀因子较大，各自的效应难以确定。反映同一特征的变量宜只保留其一。"
  curved: "在{regression}的回归中，{items}与logit值可能不呈线性关系，此时单一的*OR*值会造成误导。协变量可写作spline(变量名)，暴露因素可用dose_response考察。"
  influential: "在{regression}的回归中，去掉某一例即可使{items}的回归系数改变所示个数的标准误。请核对其极端值和少见水平，并在剔除后重复分析。"
  miscalibrated: "Hosmer-Lemeshow检验提示{regression}的回归模型拟合欠佳（{p}）。请考察是否存在非线性关系或遗漏乘积项；样本量很大时，微小的偏离也会有统计学意义。"
  available: "主表另列出了基于全部可用资料的粗*OR*值。"
  infinite: "在{regression}的回归中（{models}），{reason}。该设计不适用Firth法，故不列出相应估计，其余估计不受影响。可合并例数稀少的水平或类别。"
  matched_on: "在{regression}的回归中（{models}），{reason}。匹配已控制了该因素，其自身的效应无法估计。"
  few_clusters: "方差估计仅基于{n}个群。少于{limit}个时，稳健置信区间往往偏窄，对仅见于少数群的水平尤其如此。"
  few_imputations: "在{regression}的回归中，缺失信息比例最高达{percent}%，插补{n}次时结果会随随机种子明显波动。建议将impute设为{percent}以上。"
  not_proportional: "{regression}的回归未通过平行性检验（{p}），各*OR*值只是各分割点上的平均效应。样本量大时该检验对微小偏离也很敏感，可将结局设为categorical再作分析以考察偏离程度。"
  suppressed: "含1～{most}例计数的表连同以其为基础的全部结果均不予公布；与其他表仅相差如此少例数的表亦然。如需显示更多结果，可合并例数稀少的水平，并在纳入标准中排除资料缺失者，使各表描述同一批对象。"
  multiplicity: "共分析{n}项关联，*P*值未作多重比较校正，个别较小的*P*值可能出于偶然。"

methods:
  cite: "^[{numbers}]^"
  analysis: "**{title}。**"
  design:
    cohort: 资料来自队列研究。
    cross-sectional: 资料来自横断面研究。
    case-control: 资料来自病例对照研究，故不估计发生率。
    trial: "资料来自试验研究。"
    undeclared: ""
  outcomes: "分别以{outcomes}为结局。"
  outcomes_one: "以{outcomes}为结局。"
  criteria: "纳入标准（须明确符合）：{criteria}。"
  exposures: "暴露因素为{exposures}，分别建模。"
  exposures_one: "暴露因素为{exposures}。"
  many_variables: "{n}个变量"
  risk_factors: 先对各因素作单因素分析，再作多因素分析。
  contents:
    adjusted_only: "调整的协变量为{covariates}。"
    holds_only: "多因素模型纳入{covariates}。"
    adjusted: "{model}调整{covariates}。"
    holds: "{model}纳入{covariates}。"
    further: "{model}在{before}的基础上加入{covariates}。"
    bare: "{model}未调整协变量。"
  cut: "将{label}分为{groups}组。"
  quantiles: "将{label}按分位数分为{groups}组。"
  strata: "按{variables}进行分层（亚组）分析。"
  no_missing: 建模所用变量均无缺失。
  missing: 结局、暴露因素或任一协变量缺失者不纳入分析（完整病例分析），使调整前后的估计基于同一批对象。
  available: "剔除比例超过10%时，另用全部可用资料估计粗*OR*值。"
  means: "近似正态分布的计量资料以*x̄*±*s*表示，组间比较采用{tests}。"
  medians: "非正态分布的计量资料以*M*(*Q*~1~,*Q*~3~)表示，组间比较采用{tests}。"
  shape: 除事先指定者外，各组偏度系数均在±1以内且峰度系数不超过3者视为近似正态分布。
  counts: "计数资料以例数和百分比表示，组间比较采用{tests}。"
  sparse: "有理论频数小于1，或超过1/5的格子理论频数小于5时，改用{tests}。"
  smd: "以标准化差异衡量组间不均衡的程度{cite}。"
  or_exact: "列联表的比值比（*OR*）及其置信区间分别采用Woolf法{cite}和确切法（条件最大似然）估计，关联性检验采用Pearson *χ*^2^检验和Fisher确切概率法。"
  chi2_yates: "四格表另给出Yates连续性校正的*χ*^2^值。"
  cochran_armitage: "率的线性趋势采用Cochran-Armitage检验{cite}。"
  katz: "率的置信区间采用Wilson法，率比采用对数法，率差采用Wald法{cite}。"
  af_population: 人群归因危险度百分比的置信区间采用delta法。
  or_mh: "分层分析采用Mantel-Haenszel法合并*OR*值（Robins-Breslow-Greenland方差，检验不作连续性校正），各层*OR*值的齐性采用Breslow-Day检验及其Tarone校正{cite}；粗估计与合并估计相差达10%视为混杂的迹象。"
  rr_mh: "率比以同法合并，采用Greenland-Robins方差{cite}。"
  logistic_linear: "采用logistic回归估计*OR*值，连续变量以线性形式纳入。"
  only_in: "（{analyses}）"
  trait:
    matched: "采用以各匹配组病例数为条件的精确条件似然{cite}。"
    ordinal: "各*OR*值为结局各分割点所共有{cite}。"
    multinomial: 变量的整体检验同时针对结局的全部类别。
    linear: "另给出标准化回归系数和*R*^2^。"
    cluster: "方差采用聚类稳健（三明治）估计{cite}，并乘以*G*/(*G*−1)（*G*为群数），自由度取*G*−1，联合检验采用校正的Wald *F*检验。"
    survey: "全部估计均考虑抽样设计，方差采用Taylor线性化法{cite}，自由度为初级抽样单位数减层数，联合检验采用校正的Wald *F*检验；各子集均作为全样本的子总体分析。分位数和标准差经过加权，例数未加权。"
    imputed: "各次插补的估计按Rubin法则合并，自由度采用Barnard-Rubin法{cite}，多个系数的联合检验采用合并Wald统计量*D*~1~。"
  inference:
    wald: "参数估计采用最大似然法，置信区间和*P*值采用Wald法{where}。"
    profile: "参数估计采用最大似然法，置信区间采用轮廓似然法，*P*值来自似然比检验{where}。"
    firth: "参数估计采用Firth惩罚似然法{cite}，置信区间采用轮廓似然法，*P*值来自惩罚似然比检验{where}。"
  separation: "{terms}造成数据分离而最大似然估计不存在时，改用Firth惩罚似然法{cite}，并采用轮廓似然置信区间和惩罚似然比检验。"
  term_test: 各变量的整体检验采用似然比检验。
  block_test: 嵌套模型间的比较采用似然比检验。
  model_trend: 趋势检验将等级变量作为连续变量纳入模型（由计量资料分组者取各组中位数，其余取等级序号），采用Wald检验。
  subgroup_test: 亚组分析在各亚组内重新拟合最后一个模型，并在合并模型中加入乘积项，以似然比检验评价相乘交互作用。
  hosmer_lemeshow: "按预测概率十分位分组作Hosmer-Lemeshow检验评价拟合优度，以ROC曲线下面积（置信区间采用DeLong法）评价区分度{cite}。"
  two_sided: "置信水平取{level}%。所有检验均为双侧检验，以{alpha}为差异有统计学意义。"
  no_multiplicity: 未作多重比较校正。
  adjust_holm: "另以Holm法对各*OR*值的*P*值作多重比较校正{cite}。"
  adjust_fdr: "另以Benjamini-Hochberg法校正各*OR*值的*P*值，控制错误发现率{cite}。"
  candidates: "候选变量为{terms}。"
  screen: "先用各变量的全部可用资料作单因素似然比检验，*P*<{p}者进入下一步分析。"
  by_p: "采用{method}筛选变量，{rules}。"
  enter: "入选标准为比分检验*P*<{p}"
  remove: "剔除标准为似然比检验*P*>{p}"
  by_criterion: "采用{method}，以{criterion}最小为准则筛选变量。"
  lasso: "采用成组LASSO回归筛选变量{cite}，{rule}，入选变量再以不加惩罚的logistic回归拟合。"
  rule_min: 惩罚参数取十折交叉验证偏差最小者
  rule_1se: 惩罚参数取十折交叉验证偏差在最小值1个标准误以内的最大者
  kept: "{terms}始终保留在模型中。"
  ridge: "预测模型的回归系数经岭回归压缩，惩罚参数为{penalty}。"
  ridge_aic: 预测模型的回归系数经岭回归压缩，惩罚参数按AIC选取。
  repeated:
    fit: 模型拟合
    selection: 变量筛选
    shrinkage: 系数压缩
    threshold: 截断值选取
  youden: 以建模集中约登指数最大处为预测阳性的截断值。
  stated_threshold: "以预测概率≥{value}为预测阳性。"
  bootstrap: "采用Bootstrap法重抽样{n}次（随机种子{seed}）进行内部验证，每次均重复{steps}，以校正乐观偏倚{cite}。"
  split: "按结局分层随机抽取{percent}%的对象作为验证集（随机种子{seed}），验证集不参与分组界值、节点、回归系数和截断值的确定。"
  external: "保持变量编码、回归系数和截断值不变，在{datasets}中进行外部验证。"
  standardised: 将模型的预测值在全部对象中取平均（边际标准化），得到调整后的率、率比和率差，置信区间采用delta法。
  printed_e_value: "以E值评价未测量混杂须达到多强才足以解释所见关联{cite}。"
  spline_term: "连续变量以线性形式纳入，标注为样条者以限制性立方样条（至多4个节点）纳入{cite}。"
  or_curve: "采用分位数分组和限制性立方样条{cite}分析剂量-反应关系，非线性检验采用与线性模型比较的似然比检验。"
  printed_el50: 半数效量为单因素模型中概率等于0.5时的取值，置信区间采用delta法。
  reri: "两因素的相乘交互作用采用乘积项的似然比检验，相加交互作用以交互作用超额相对危险度（*RERI*）、归因比（*AP*）和交互作用指数（*S*）评价，置信区间采用delta法{cite}。"
  max_dfbetas: "以一步近似的删除统计量识别强影响点{cite}。"
  threshold: 从区分度、校准度和截断值处的分类效果评价预测模型。
  net_benefit: "以决策曲线评价临床实用性{cite}。"
  logistic: "采用logistic回归估计*OR*值。"
  vif: "以方差膨胀因子诊断共线性{cite}。"
  nonlinearity_test: "以限制性立方样条检验连续变量与logit值的线性关系。"
  means_alone: "近似正态分布的计量资料以*x̄*±*s*表示。"
  medians_alone: "非正态分布的计量资料以*M*(*Q*~1~,*Q*~3~)表示。"
  pairs: "配对资料另作McNemar检验{cite}（不作连续性校正）及其确切检验，多于两个水平时采用Bowker检验。"
  proportional_odds_test: "以比分检验考察比例优势（平行性）假定{cite}。"
  product_test: "两因素的交互作用采用乘积项的似然比检验。"
  imputation: "假定资料为随机缺失，采用链式方程多重插补{n}次{cite}（迭代{cycles}轮，随机种子{seed}）：计量资料用预测均数匹配法（{donors}个供体），分类资料用logistic模型。插补模型包含结局和分析中的全部项{design}，衍生变量按插补值重新计算。另作完整病例分析以供比较；基本特征按插补前的观测值描述。"
  suppressed: "为保护研究对象，可能泄露1～{most}例计数的结果均不予公布，反映个体信息的图形亦未绘制。"
  imputed_design: "以及抽样设计变量"
  software: "采用logitreport {version}（Python {python}、NumPy {numpy}、SciPy {scipy}）进行统计分析。"

# 其他结局类型和研究设计：先以各块中的短语替换同名短语，再按顺序将 rewording 的每一行用于全部短语。
when:
  no_firth:
    notes:
      few_events: "{regression}的回归（{model}）中，每个参数仅对应{ratio}例事件（按较少的一类结局计）。该数低于10时*OR*值往往偏于极端，可考虑减少协变量。"
    fit:
      note: 似然比、比分和Wald检验均与不含自变量的模型比较。AIC为赤池信息准则，BIC为贝叶斯信息准则。
  f_tests:
    models:
      wald: "*t*值"
      chi: "*t*值"
      chi_square: "*F*值(*ν*)"
      note: "*β*为回归系数，*SE*为标准误，*β*′为标准化回归系数，即*β*×自变量标准差/(π/√3)；似然比检验针对整个变量，*ν*为自由度。"
    fit:
      tests: "假设检验：*F*值(*ν*)；*P*值"
      wald_test: 模型整体
      note: 模型整体检验与仅含常数项的模型比较。
  matched:
    rewording: |
      logistic回归 => 条件logistic回归
      Logistic回归 => 条件logistic回归
      拟合与区分度 => 拟合指标
    main:
      abbreviations: "*OR*为匹配比值比，*CI*为置信区间。"
    baseline:
      note: "构成比的分母不含缺失者。描述统计量和*SMD*按全部对象计算，未考虑匹配；检验考虑了匹配。"
    strobe:
      items:
        12d: {left: 说明匹配的变量。}
    methods:
      design:
        cohort: 资料来自匹配队列研究。
        case-control: 资料来自匹配病例对照研究。
  ordinal:
    rewording: |
      logistic回归 => 有序logistic回归
      Logistic回归 => 有序logistic回归
      发生结局的比值 => 处于较高等级的比值
      拟合与区分度 => 拟合指标
  multinomial:
    rewording: |
      logistic回归 => 无序多分类logistic回归
      Logistic回归 => 无序多分类logistic回归
      对该变量全部水平的 => 对该变量全部水平及结局全部类别的
      合并模型中乘积项的 => 合并模型中针对结局全部类别的乘积项
      针对整个变量 => 针对整个变量及结局的全部类别
      拟合与区分度 => 拟合指标
    effect:
      levels: "就{outcome}而言，与“{reference}”组相比，{clauses}。"
      trend: "{outcome}的趋势检验有统计学意义（{p}）。"
      no_trend: "{outcome}的趋势检验无统计学意义（{p}）。"
    name: {outcome_level: "{label}（{level}）"}
    models: {term_test: 似然比检验（全部类别）}
    dose:
      band_note: "阴影为{level}%置信区间，直方图为研究对象的分布；检验同时针对结局的全部类别。"
    joint:
      measures_caption: "{first}与{second}对{outcome}的交互作用指标"
      test: "乘积项的检验（针对全部类别）：{result}"
      more: "就{outcome}而言，两者存在正向的相加交互作用（*RERI*={estimate}，{limits}）。"
      less: "就{outcome}而言，两者存在负向的相加交互作用（*RERI*={estimate}，{limits}）。"
      additive: "就{outcome}而言，两者的相加交互作用无统计学意义（*RERI*={estimate}，{limits}）。"
      several: "就{outcome}而言，{total}种水平组合中有{n}种的*RERI*有统计学意义。"
  linear:
    rewording: |
      似然比检验 => 偏*F*检验
      比分检验 => 偏*F*检验
      logistic回归 => 线性回归
      Logistic回归 => 线性回归
      *OR*值 => 均数差
      比值比 => 均数差
      发生结局的比值 => 的均数
      logit值 => 结局
      /(π/√3) => /因变量标准差
      相乘交互作用 => 交互作用
      拟合与区分度 => 拟合指标
    symbol: {or: 均数差}
    column: {or: 均数差, or_product: 均数差之差}
    effect:
      factors_higher: "{adjustment}，{items}与{outcome}呈正相关。"
      factors_lower: "{adjustment}，{items}与{outcome}呈负相关。"
      factors_also_lower: "{items}与{outcome}呈负相关。"
    main:
      wald: "置信区间和*P*值依据*t*分布计算。"
      abbreviations: "*CI*为置信区间。"
      product: 为乘积项，其数值是两个均数差之差。
    forest: {axis: 均数差}
    fit: {parameters: 参数个数（含方差）}
    models:
      or: 均数差
      see_equation: "{regression}的回归系数见{table}。方括号内条件成立时取1，否则取0，回归方程为："
      equation: "*Ŷ* = {constant}{terms}"
    joint:
      multiplicative_scale: 交互作用
      product_note: 无交互作用时其值为0。
    methods:
      inference:
        wald: "参数估计采用最小二乘法，置信区间和*P*值依据*t*分布计算{where}。"
      model_trend: "趋势检验将等级变量作为连续变量纳入模型（由计量资料分组者取各组中位数，其余取等级序号），采用*t*检验。"
      max_dfbetas: "以删除统计量识别强影响点{cite}。"
  no_likelihood:
    rewording: |
      似然比检验 => Wald检验
      以比分检验考察 => 以各分割点斜率一步估计的Wald检验考察
      比分检验 => Wald检验
  survey:
    rewording: |
      采用最大似然法 => 采用加权（伪）最大似然法
      采用最小二乘法 => 采用加权最小二乘法
    flow:
      analysed_events: "研究对象{n}例，其中{events}例（加权比例{percent}%）发生{outcome}"
      in_clusters: "研究对象来自{clusters}个初级抽样单位。"
    baseline:
      note: 例数未加权，构成比及其余指标均经加权；构成比的分母不含缺失者。
  imputed:
    flow:
      box: {complete_cases: 纳入分析}

# GB/T 7714 著录格式。
reference:
  yang: "Yang D, Dalton JE. A unified approach to measuring the effect size between two groups using SAS[C]//SAS Global Forum. 2012: 335."
  woolf: "Woolf B. On estimating the relation between blood group and disease[J]. Ann Hum Genet, 1955, 19: 251-253."
  armitage: "Armitage P. Tests for linear trends in proportions and frequencies[J]. Biometrics, 1955, 11: 375-386."
  wilson: "Wilson EB. Probable inference, the law of succession, and statistical inference[J]. J Am Stat Assoc, 1927, 22: 209-212."
  katz: "Katz D, Baptista J, Azen SP, et al. Obtaining confidence intervals for the risk ratio in cohort studies[J]. Biometrics, 1978, 34: 469-474."
  mantel: "Mantel N, Haenszel W. Statistical aspects of the analysis of data from retrospective studies of disease[J]. J Natl Cancer Inst, 1959, 22: 719-748."
  robins: "Robins J, Breslow N, Greenland S. Estimators of the Mantel-Haenszel variance consistent in both sparse data and large-strata limiting models[J]. Biometrics, 1986, 42: 311-323."
  breslow: "Breslow NE, Day NE. Statistical methods in cancer research, volume I: the analysis of case-control studies[M]. Lyon: IARC, 1980."
  tarone: "Tarone RE. On heterogeneity tests based on efficient scores[J]. Biometrika, 1985, 72: 91-95."
  greenland: "Greenland S, Robins JM. Estimation of a common effect parameter from sparse follow-up data[J]. Biometrics, 1985, 41: 55-68."
  firth: "Firth D. Bias reduction of maximum likelihood estimates[J]. Biometrika, 1993, 80: 27-38."
  heinze: "Heinze G, Schemper M. A solution to the problem of separation in logistic regression[J]. Stat Med, 2002, 21: 2409-2419."
  hosmer: "Hosmer DW, Lemeshow S, Sturdivant RX. Applied logistic regression[M]. 3rd ed. Hoboken: Wiley, 2013."
  harrell: "Harrell FE Jr. Regression modeling strategies[M]. 2nd ed. Cham: Springer, 2015."
  vanderweele: "VanderWeele TJ, Ding P. Sensitivity analysis in observational research: introducing the E-value[J]. Ann Intern Med, 2017, 167: 268-274."
  knol: "Knol MJ, VanderWeele TJ. Recommendations for presenting analyses of effect modification and interaction[J]. Int J Epidemiol, 2012, 41: 514-520."
  hosmer_1992: "Hosmer DW, Lemeshow S. Confidence interval estimation of interaction[J]. Epidemiology, 1992, 3: 452-456."
  fox: "Fox J, Monette G. Generalized collinearity diagnostics[J]. J Am Stat Assoc, 1992, 87: 178-183."
  pregibon: "Pregibon D. Logistic regression diagnostics[J]. Ann Stat, 1981, 9: 705-724."
  vickers: "Vickers AJ, Elkin EB. Decision curve analysis: a novel method for evaluating prediction models[J]. Med Decis Making, 2006, 26: 565-574."
  yuan: "Yuan M, Lin Y. Model selection and estimation in regression with grouped variables[J]. J R Stat Soc B, 2006, 68: 49-67."
  holm: "Holm S. A simple sequentially rejective multiple test procedure[J]. Scand J Stat, 1979, 6: 65-70."
  fdr: "Benjamini Y, Hochberg Y. Controlling the false discovery rate: a practical and powerful approach to multiple testing[J]. J R Stat Soc B, 1995, 57: 289-300."
  mcnemar: "McNemar Q. Note on the sampling error of the difference between correlated proportions or percentages[J]. Psychometrika, 1947, 12: 153-157."
  peterson: "Peterson B, Harrell FE Jr. Partial proportional odds models for ordinal response variables[J]. Appl Stat, 1990, 39: 205-217."
  mccullagh: "McCullagh P. Regression models for ordinal data[J]. J R Stat Soc B, 1980, 42: 109-142."
  liang: "Liang KY, Zeger SL. Longitudinal data analysis using generalized linear models[J]. Biometrika, 1986, 73: 13-22."
  binder: "Binder DA. On the variances of asymptotically normal estimators from complex surveys[J]. Int Stat Rev, 1983, 51: 279-292."
  barnard: "Barnard J, Rubin DB. Small-sample degrees of freedom with multiple imputation[J]. Biometrika, 1999, 86: 948-955."
  van_buuren: "van Buuren S, Groothuis-Oudshoorn K. mice: multivariate imputation by chained equations in R[J]. J Stat Softw, 2011, 45: 1-67."
  rubin: "Rubin DB. Multiple imputation for nonresponse in surveys[M]. New York: Wiley, 1987."
  delong: "DeLong ER, DeLong DM, Clarke-Pearson DL. Comparing the areas under two or more correlated receiver operating characteristic curves: a nonparametric approach[J]. Biometrics, 1988, 44: 837-845."

strobe:
  caption: STROBE声明第12～17条对照表
  see: "本报告与STROBE声明中统计学相关条目的对应关系见{table}。第1～11条和第18～22条须由作者自行撰写。"
  item: 条目
  asks: 内容
  where: 本报告中的位置
  left: 尚需作者补充
  nowhere: 未涉及
  if_relevant: 如适用，请补充。
  items:
    12a: {asks: 统计方法及混杂的控制, left: 说明混杂因素的选择依据。}
    12b: {asks: 亚组与交互作用, left: 说明哪些为事先设定。}
    12c: {asks: 缺失数据的处理, left: 说明缺失的原因。}
    12d: {asks: 失访、匹配或抽样, left: 按研究设计予以说明。}
    12e: {asks: 敏感性分析, left: 说明哪些分析属于敏感性分析。}
    13a: {asks: 各阶段的人数, left: 补充形成数据文件之前的各阶段。}
    13b: {asks: 未参与的原因, left: 补充此前的拒访和失访情况。}
    13c: {asks: 流程图, left: "—"}
    14a: {asks: 研究对象的特征, left: 补充未进入模型的特征。}
    14b: {asks: 各变量的缺失例数, left: "—"}
    14c: {asks: 随访时间, left: 队列研究须予以概述。}
    "15": {asks: 结局事件数或各暴露水平的例数, left: "—"}
    16a: {asks: 调整前后的估计值, left: 说明纳入各混杂因素的理由。}
    16b: {asks: 分组界值, left: 说明界值的选择依据。}
    16c: {asks: 绝对危险度, left: 说明其对应的时间范围。}
    "17": {asks: 其他分析, left: 报告在别处完成的分析。}

singular_units: ""
ordinary_words: ""

changes:
  title: 本次变化
  details: 变化详情
  in_run: "{run}的变化"
  run: "第{n}次运行（{date}）"
  lead: "与{run}相比较。"
  data_changed: 数据有变化。
  data_same: 数据未变。
  spec_same: 分析方案未变。
  see: "详见{exhibits}。"
  separator: "，"
  within: "{context}：{name}"
  versus: "{label}（{level} vs. {reference}）"
  about: "{name}：{sentence}"
  difference: 差值
  withheld: 不予公布
  nothing: 无
  people: "纳入分析{figure}。"
  events: "发生结局{figure}。"
  up: "{now}例，多于此前的{was}例"
  down: "{now}例，少于此前的{was}例"
  level: "{now}例，与此前相同"
  counts_same: 纳入分析的例数与结局例数均未变。
  more_counts: "另有{n}个分析样本的例数发生变化。"
  excludes: "{name}：**置信区间不再包含{null}**。{measure}为{now}，此前为{was}。"
  includes: "{name}：**置信区间变为包含{null}**。{measure}为{now}，此前为{was}。"
  reversed: "{name}：**置信区间移至{null}的另一侧**。{measure}为{now}，此前为{was}。"
  moved: "{name}：{measure}为{now}，此前为{was}。"
  other_scale: "{was}，但增量不同"
  more_crossed: "另有{n}项的置信区间是否包含{null}发生改变。"
  more_moved: "另有{n}项估计值有变动，其置信区间是否包含{null}均未改变。"
  none_crossed: "各置信区间是否包含{null}均未改变。"
  none_crossed_of_rest: "可比的各置信区间是否包含{null}均未改变。"
  none_moved: 主要估计值未变。
  none_moved_of_rest: 可比的主要估计值未变。
  lost: "变为无法估计：{names}。"
  gained: "变为可以估计：{names}。"
  new: "新增：{names}。"
  gone: "不再报告：{names}。"
  incomparable: "因{reason}，以下结果与此前不可比：{names}。"
  obstacle:
    outcome: 结局的赋值改变
    type: 变量类型改变
    origin: 变量的定义改变
    cuts: 分组切点改变
    reference: 参照组改变
    codes: 各水平对应的编码改变
    confidence: 置信水平改变
    per: 增量或单位改变
  spec: "分析方案的改动：{keys}。"
  setting: "{name}由{was}改为{now}"
  parameters: "参数：{items}。"
  software: "软件版本：{items}。"
  added: "新纳入模型：{terms}。"
  dropped: "不再纳入模型：{terms}。"
  recoded:
    type: "{label}由{was}改为{now}。"
    origin: "{label}的来源由{was}改为{now}。"
    unit: "{label}的单位由{was}改为{now}。"
    per: "{label}的增量由{was}变为{now}。"
    reference: "{label}的参照组由“{was}”变为“{now}”。"
    event: "{label}的结局事件由“{was}”改为“{now}”。"
    cuts: "{label}的切点现为{now}，此前为{was}。"
    levels: "{label}的水平现为{now}，此前为{was}。"
    codes: "{label}各水平对应的编码与此前不同。"
  more_recoded: "另有{n}处变量赋值的变化。"
  type: {continuous: 连续变量, categorical: 分类变量, ordinal: 等级变量}
  counts_caption: 两次运行的例数
  estimates_caption: "两次运行的主要估计值：{measure}（{level}%*CI*）"
  column: {count: 研究对象, estimate: 因素, change: 变化, run: "第{n}次（{date}）"}
  start: 原始数据
  not_held_out: 训练集
  analysed: 纳入分析
  with_event: 发生结局
  cut_counts: "共{total}项，仅列出前{n}项。"
  cut_estimates: "共{total}项估计值，仅列出变化最大的{n}项。"
  verdict:
    excludes: "**不再包含{null}**"
    includes: "**变为包含{null}**"
    reversed: "**方向改变**"
    lost: 变为无法估计
    gained: 变为可以估计
    new: 新增
    gone: 不再报告
    incomparable: 不可比
    higher: 升高
    lower: 降低
    same: 未变
    withheld: "—"
  overview:
    caption: "历次运行及{name}的估计值"
    time: 运行时间
    data: 数据
    spec: 分析方案
    parameters: 参数
    coding: 变量赋值
    software: 软件版本
    crossed: "{n}个置信区间越过无效值"
    results: 结果
    looks: 仅版式
  figure:
    caption: "主要估计值在{n}次运行中的变化"
    dates: 报告日期
    runs: 运行序号
    note: 各次运行的研究对象如有重叠，其结果并不独立；反复分析时，置信区间偶然不含无效值的概率高于名义水平。
    hollow: 空心点的增量或赋值与本次不同，与本次结果不可比。

each:
  title: "{title}（{label}：{level}）"
  join: "其中{matched}例在{source}中有记录，{unmatched}例无记录。"
  lead: "按{label}分别出具报告。"
  report: 报告
  failed: 未能完成分析，原因见运行日志。
  absent: 本次数据中无研究对象。
  missing: "数据集{dataset}中有{n}例缺失{label}，未纳入任何报告。"

mail:
  subject: "{title}（{date}）"
  attached: 报告见附件。
  every_site: "附件包含按{label}出具的全部报告。转发时请只发送对方自己的文件夹。"
