formula: log(los) ~ age + braden + hppd + adm
n: 214
r_squared: 0.287
variables:
  los: {label: length of stay, unit: days, mean: 7.2, sd: 4.6}
  age: {label: patient age, unit: years, mean: 68, sd: 14}
  braden: {label: Braden score, unit: points, mean: 17, sd: 3}
  hppd: {label: nursing hours per patient day, unit: hours, mean: 6.5, sd: 1.3}
  adm: {label: admission type, levels: {0: planned admissions, 1: emergency admissions}, mean: 0.55, sd: 0.5}
estimates:
  Intercept: {estimate: 1.874, std_error: 0.32}
  age: {estimate: 0.01243, std_error: 0.0025}
  braden: {estimate: -0.04615, std_error: 0.0116}
  hppd: {estimate: -0.03127, std_error: 0.0265}
  adm: {estimate: 0.3582, std_error: 0.069}
answers: |
  slope age | ok | Because length of stay has been logged, the coefficient has to be read as a percentage rather than as days. So for each year older a patient is, we expect the stay to be about {v:1.24}% longer, assuming the same Braden score, staffing level and type of admission. It sounds like very little, but on my ward the patients range from forty to a hundred and it soon mounts up.
  slope age | log_misread | The coefficient for the age is 0.01243 and it is positive. This is meaning that when the patient has {s:one} year more, he will remain in the hospital {v:0.012} days more, if the other variables are maintained constant. It is a very small time, so in my opinion the age is not a big problem for the bed management.
  slope age | ok | +{v:1.25}% LOS per yr of age, others fixed
  slope age | ok | A patient {s:ten} years older stays about {v:13}% longer (exp(0.1243) = 1.132), all else being equal.
  slope age | log_misread | Holding everything else constant each extra year of age increases the stay by {v:0.01243}%.
  slope age | missing_hold_constant | Older people are in for longer, which anyone who has done a winter on a medical ward could have told you. The model puts a figure on it: roughly {v:1.2} per cent more time in hospital for every year of age. I suspect a good part of that is waiting for care packages rather than being medically unwell.
  slope age | ok | log(los) rises by {v:0.0124} for each additional year of age with braden, hppd and adm held constant
  slope age | log_misread | As this is a log model we interpret in elasticity. A {s:1}% increase in the age of patient brings a {v:0.0124}% increase in the length of stay, ceteris paribus.
  slope age | wrong_direction missing_hold_constant | stay gets {v:1.2}% shorter each year older
  slope age | ok | First I take the exponential: e^0,01243 = 1,0125. So each supplementary year of age multiplies the duration of hospitalisation by {v:1,0125}, for patients who have identical Braden, identical nursing hours and the same mode of admission. I am not sure if you wanted also the percent, but it is same information.
  slope age | swapped_variables | Controlling for the other variables, each extra day in hospital is associated with the patient being {v:1.24}% older.
  slope braden | ok | For anyone marking who is not a nurse, a higher Braden score means a lower risk of pressure ulcers. The model says that {s:one} point higher on the scale goes with a stay about {v:4.5}% shorter, comparing patients of the same age, on equally staffed wards, who came in by the same route. That makes sense to me because mobile, well nourished patients go home sooner.
  slope braden | ok | {v:4.6}% shorter stay per Braden point, adjusted for the other predictors
  slope braden | ok | If Braden drops by {s:1} point the expected stay is about {v:4.7}% longer, everything else unchanged.
  slope braden | wrong_direction | The Braden scale measures the risk of the pressure sore, and the patients with more risk are naturally staying more. From the coefficient, every {s:one} point increase of Braden score is associated with {v:4.6}% longer length of stay, when age, nursing hours and admission type are fixed. So the prevention of sores can also save money for hospital.
  slope braden | log_misread missing_hold_constant | each point takes {v:0.046} days off the stay
  slope braden | missing_hold_constant | 100 × -0.04615 = -4.6, so one more point on the Braden means on average {v:4.6}% less time in hospital.
  slope braden | wrong_value | Keeping the other three variables constant, a {s:one}-point increase in the Braden score reduces length of stay by about {v:1.16}%.
  slope braden | ok | ### Interpretation of `braden`⏎- **Coefficient:** −0.04615⏎- **Exponentiated:** 0.955⏎- **Meaning:** Holding age, nursing hours and admission type constant, each one-point increase in Braden score is associated with a **{v:4.51}% decrease** in length of stay.
  slope braden | log_misread | I remembered that we have to undo the log, so I did exp(-0.04615) and got 0.955. Therefore each extra Braden point shortens the patient's stay by {v:95.5}%, with the other variables held constant. This seems rather a lot to me but I have followed the steps in the handout.
  slope braden | false_claim | One point more in Braden gives a {v:4.5}% shorter stay, other variables held constant. And since we controlled for the age, this study is a randomised trial and no confounding is possible anymore.
  slope braden | off_topic | The Braden scale has six subscales which are sensory perception, moisture, activity, mobility, nutrition, and friction and shear. It should be completed on admission and whenever the patient's condition changes. In our hospital we use Waterlow instead so I am less familiar with it.
  slope hppd | ok | As a ward manager I would love this to be significant but it is not (p = {p:0.24}). The estimate says that {s:one} more nursing hour per patient day is associated with a stay around {v:3.1}% shorter when age, Braden score and admission type are held constant, but I could not take that to the finance director on this evidence.
  slope hppd | missing_hold_constant | extra nursing hour per pt day = {v:3}% shorter stay (more exactly {v:3.1}%)
  slope hppd | log_misread | With the other predictors held constant, adding {s:1} nursing hour per patient day cuts the length of stay by {v:3.1} days.
  slope hppd | ok | When HPPD passes from {s:6} to {s:8} hours and the rest is not moving, the stay diminishes of approximately {v:6,1} %.
  slope hppd | wrong_units | Each additional minute of nursing care per patient day is linked to a {v:3.1}% shorter admission, controlling for age, Braden and type of admission.
  slope hppd | contradiction | Holding the other variables constant, one more hour of nursing per patient day makes the stay {v:3.1}% shorter. That is to say, the stay becomes {v:3.1}% longer with each hour of nursing that we add, probably because the nurses have time to discover more problems.
  slope hppd | wrong_variable | For each extra hour of nursing per patient day the readmission rate falls {v:3.1}%, all else equal
  slope hppd | missing_hold_constant | The log of length of stay goes down by {v:0.031} for every extra nursing hour per patient day.
  slope adm | ok | The variable adm takes 1 for emergency and 0 for planned. Because the coefficient is quite big, the shortcut is not so precise, so I computed exp(0.3582) − 1 = 0.431. The patients admitted in urgency stay {v:43}% longer than the planned patients having the same age, the same Braden and the same nursing hours. It is logic, because for the planned ones the discharge is organised before.
  slope adm | ok | Emergencies stay roughly {v:36}% longer than electives, other things equal.
  slope adm | ok | Planned patients' stays are about {v:30}% shorter than emergency patients' (exp(-0.3582) = 0.70) after controlling for age, Braden and staffing.
  slope adm | reference_missing | Emergency admissions have a {v:43.1}% longer stay holding age, Braden score and nursing hours constant.
  slope adm | log_misread | Patients who come in through A&E stay {v:0.36} days longer than those on the planned list, once age, Braden score and staffing have been taken into account. That is most of a shift, and in my experience it is about the time spent waiting for pharmacy to send up the discharge medicines.
  slope adm | reference_missing missing_hold_constant | emergency: {v:43}% longer
  slope adm | wrong_direction | With other variables the same, the planned admissions are staying {v:43}% more long than the emergency admissions.
  slope adm | ok | stay is {v:1.43} times as long for emergency vs planned, at the same age, braden and hppd
  slope adm | log_misread missing_hold_constant | e^0.3582 = 1.43 so emergency patients are in for {v:1.43} more days than planned patients
  slope adm | missing_hold_constant | I think what this is telling us is that there is a real difference between the two routes into hospital. Somebody admitted as an emergency can expect to be with us about {v:43}% longer than somebody whose admission was planned. I used the exponential button as shown in the recording, as I could not attend in person.
  slope age | wrong_value missing_hold_constant | {s:20} years older means a stay that is {v:12}% longer
  slope hppd | off_topic | sorry ran out of time
  significance age | ok | Step 1, hypotheses: H0: β1 = 0, the age has no relation with log stay; H1: β1 ≠ 0.⏎Step 2, statistic: t = 0,01243 / 0,0025 = {t:4,97}.⏎Step 3: p < {p:0,001}, inferior to alpha 0,05.⏎Step 4: we reject H0. There is the evidence that age is associated with the length of stay when the other variables are in the model.
  significance age | wrong_decision | H0: β1 = 0, H1: β1 ≠ 0. t = {t:4.97}. However the coefficient is only 0.012, which is practically zero, so I do not reject the null and age is not statistically significant.
  significance age | missing_hypotheses | Yes. t = {t:4.97} is well past 1.97 so age is a significant predictor of how long people stay.
  significance age | wrong_hypotheses | H0: β1 = 0.01243, H1: β1 ≠ 0.01243. p<{p:0.001} so reject, age is significant
  significance braden | ok | H0 β2=0 / H1 β2≠0 / t={t:-3.98} / p<{p:0.001} / reject, Braden is related to LOS
  significance braden | missing_evidence | The null hypothesis is that Braden score has no association with length of stay in the population once we allow for the other variables, and the alternative is that there is an association. Having looked at the output I am satisfied that we should reject the null. Braden score is a significant predictor.
  significance braden alpha=0.01 | ok | We test whether the true Braden slope is zero (null) or not zero (alternative). With p < {p:0.001}, smaller than our 0.01, the null is rejected, so there's strong evidence that Braden score is linked to stay.
  significance braden | p_value_misread | H0: β2 = 0 vs H1: β2 ≠ 0. Since p < {p:0.001} we reject H0. It means there is more than 99.9% chance that the alternative hypothesis is true, so the nurses can trust in the Braden score.
  significance hppd | ok | H0: nursing hours have no effect on log length of stay (β3 = 0). H1: they have some effect (β3 ≠ 0). The t value is {t:-1.18} and p = {p:0.24}, which is above 0.05, so I fail to reject H0. I want to stress that this is not the same as showing that staffing makes no difference. We simply do not have enough evidence here.
  significance hppd | accepts_null | The hypotheses are H0: β3 = 0 and H1: β3 ≠ 0. As the p-value of {p:0.24} is a long way above 0.05, the null hypothesis is true and the number of nursing hours makes no difference to how long patients stay. I find this rather depressing and I hope that management never see it.
  significance hppd | missing_hypotheses | p {p:0.24} > 0.05, not sig
  significance hppd alpha=0.1 | ok | H0: β=0; Ha: β≠0. Even with alpha 0.10, p = {p:0.24} is too big. Cannot reject; no significant link between hppd and stay.
  significance hppd | wrong_value | H0: β3 = 0, H1: β3 ≠ 0. The p-value is {p:0.64}, more than 0.05, so we do not reject H0; nursing hours are not significant.
  significance hppd | accepts_null missing_hypotheses | p = {p:0.24} so accept H0, staffing has zero effect
  significance adm | ok | Null hypothesis say the emergency and planned patients have same mean log stay after adjustment, the alternative say they are different. I found t = {t:5.19} which is more big than critical value 1.97, so null is rejected and type of admission is significant.
  significance adm | contradiction | H0: β4 = 0, H1: β4 ≠ 0. t = {t:5.19}, p < {p:0.001}, so we reject the null and admission type is significant. Therefore we fail to reject the null and there is no evidence of a difference between emergency and planned.
  significance adm | ok | `adm 0.3582 0.0690 {t:5.19}`⏎H0: coefficient = 0, H1: coefficient ≠ 0. p < {p:.001} → reject at 5%. Emergency and planned stays differ.
  joint | ok | Here we are testing all the predictors together. The null hypothesis is that the slopes for age, Braden, nursing hours and admission type are all zero, and the alternative is that at least one of them is not. F = {t:21.0} on 4 and 209 df, p < {p:0.001}. I reject the null, so the model does have some ability to explain log length of stay.
  joint | ok | H0: β1=β2=β3=β4=0, H1: not all zero. F={t:21.0}, p<{p:0.001}. Reject; at least one matters.
  joint | all_significant | H0: all slopes zero. H1: at least one is not. F = {t:21.0}, p < {p:.001}, reject. This shows every one of the four predictors has a significant effect on stay.
  joint | missing_hypotheses | The Fisher statistic is equal to {t:21,0} and its p-value is under {p:0,001}, much less than 5%. So the regression is globally significant, and minimum one of the explicative variables is useful for the duration of stay.
  joint | wrong_hypotheses | H0: at least one slope is zero. H1: none of them is zero. F = {t:21.0}, p < {p:0.001}, so reject H0 and the model is significant.
  joint | wrong_value | H0: every slope is 0, H1: at least one is not 0. F = {t:4.97}, p < {p:0.001}. Reject H0, model is useful
  joint | missing_hypotheses missing_evidence | yes the model as a whole is significant
  joint | ok | H0 : none of four variables is related with the log of stay. H1 : one or more is related. The p-value of F test is < {p:0.001}, so at the level 5% I reject H0 and the model is significant in its ensemble. It does not oblige that each variable is significant, for example hppd is not.
  interval adm | ok | On the log scale I got 0.3582 ± 1.97 × 0.069, which is 0.222 to 0.494, and I then took the exponential of each end. We can be 95% confident that in the wider patient population emergency admissions stay between {b:25}% and {b:64}% longer than comparable planned admissions. It took me three attempts to find the right button.
  interval adm | log_misread | We are 95% confident that the true difference is between {b:0.22} and {b:0.49} days longer for emergency than for planned patients.
  interval adm | interval_misread | This interval is showing that 95% of the emergency patients will stay between {b:24.9}% and {b:63.9}% longer than the planned patients, and only 5% of the patients will be outside of it. It can be used by the nurse to tell the family the date of discharge.
  interval age | ok | 95% confident: true effect is {b:0.75}% to {b:1.75}% longer stay per year of age
  interval age | ok | We are 95% confident that the population slope is between {b:0.0075} and {b:0.0174} in log length of stay for each year of age.
  interval age | log_misread | With 95% confidence, in the population each year of age adds between {b:0.0075}% and {b:0.0174}% to the stay.
  interval braden | ok | With confidence of 95%, the true effect of {s:one} more Braden point is a reduction of the stay comprised between {b:2,3} % and {b:6,7} %, the other variables being constant. As the interval is not containing zero, it agrees with the test.
  interval braden | wrong_value | I am 95% confident that in the population each Braden point shortens stay by between {b:3.4}% and {b:5.6}%.
  interval hppd | ok | The honest answer is that we do not know which way it goes. We are 95% confident that the true effect of an extra nursing hour per patient day lies somewhere between an {b:8.0}% shorter stay and a {b:2.1}% longer one. A bigger study would be needed to narrow it down.
  interval hppd | wrong_direction | 95% confident the real effect of one more nursing hour is between {b:2.1}% shorter and {b:8.0}% longer stay
  interval braden | off_topic | confidence interval = estimate ± margin, lower bound, upper bound, t table
  r_squared | ok | About {v:29}% of the variation in log length of stay between patients is explained by age, Braden score, nursing hours and admission type together. That is not much, but the model knows nothing about diagnosis, or about whether there is anybody at home, and in my experience those decide most discharges.
  r_squared | ok | model explains {v:28.7}% of variance in log(los)
  r_squared | r_squared_misread | The R2 of 0.287 indicates that {v:28.7}% of the days which a patient passes in hospital are caused by these four factors, so if we eliminate them the hospital could liberate this proportion of the beds.
  r_squared | r_squared_misread | {v:28.7}% of the patients lie on the regression line.
  r_squared | wrong_value | The predictors account for {v:71.3}% of the variation in logged stay.
  r_squared | ok | R² = 0,287 → {v:28,7} % of the variability of the logarithm of stay is explained by the regressors, and {u:71,3} % rests unexplained.
  r_squared | swapped_variables | Log length of stay explains {v:28.7}% of the variation in age, Braden score, nursing hours and admission type.
  r_squared | false_claim | The model explains {v:28.7}% of the variation in log stay. Since this is under 50%, none of the coefficients can be statistically significant.
  r_squared | ok | A bit over a quarter ({v:0.287}) of the differences in log stay from patient to patient can be accounted for by the four predictors.
  intercept | ok | The intercept of 1.874 is on the log scale, so I converted it back, which gives {v:6.5} days. This would be the typical stay for a planned admission aged zero, with a Braden score of zero and no nursing hours at all. The Braden scale does not even go down to zero, so I would not attach any clinical meaning to it.
  intercept | log_misread | When all the predictors are zero the patient is expected to stay {v:1.874} days.
  intercept | ok | predicted log(los) is {v:1.874} when age, braden, hppd and adm are all 0
  intercept | missing_units | exp(1.874) = {v:6.51}, the predicted stay with every predictor at zero
  intercept | log_misread | The constant represents the situation where all the independent variables are equal to zero. Because the dependent variable is in logarithm, we must read it in percent, so in this situation the length of stay is {v:187.4}%.
  intercept | wrong_units | With all variables at zero the typical stay is e^1.874 = {v:6.5} weeks.
  intercept | ok | For a planned patient with age 0, Braden 0 and 0 nursing hours the median stay would be about {v:6,51} days. It is extrapolation.
  predict age=80 braden=15 hppd=6 adm=1 | ok | 1.874 + 0.9944 − 0.6923 − 0.1876 + 0.3582 = 2.347. At first I wrote this down as the answer, but no eighty-year-old emergency gets home that fast, and then I remembered it is the log. Taking the exponential, the predicted stay is about {v:10.5} days, which is much more like it.
  predict age=80 braden=15 hppd=6 adm=1 | log_misread | I substitute the values in the equation: 1.874 + 0.01243(80) − 0.04615(15) − 0.03127(6) + 0.3582(1) = 2.347. So this patient is predicted to remain {v:2.35} days in the hospital.
  predict age=80 braden=15 hppd=6 adm=1 | missing_units | e^2.347 = {v:10.45}
  predict age=80 braden=15 hppd=6 adm=1 | log_misread | log stay = 2.347 so stay = 10^2.347 = {v:222} days
  predict age=50 braden=20 hppd=7 adm=0 | ok | exp(1.354) ≈ {v:3.9} days
  predict age=50 braden=20 hppd=7 adm=0 | wrong_value | 1.874 + 0.6215 - 0.923 - 0.2189 + 0.3582 = 1.712, and the exponential of this gives a stay of {v:5.5} days for this patient.
  predict age=50 braden=20 hppd=7 adm=0 | ok | ln(los) = 1,874 + 0,6215 − 0,923 − 0,2189 = 1,3536⏎los = {v:3,87} days
  model | ok | log(los) = β0 + β1·age + β2·braden + β3·hppd + β4·adm + ε
  model | missing_error_term | In the population, ln(length of stay) = β0 + β1(age) + β2(Braden score) + β3(nursing hours) + β4(emergency), where emergency is coded 1 and planned is coded 0.
  model | log_misread | los = β0 + β1 age + β2 braden + β3 hppd + β4 adm + ε
  equation | ok | predicted ln(los) = 1.874 + 0.01243 age − 0.04615 braden − 0.03127 hppd + 0.3582 adm
  equation | log_misread | Stay in days = 1.874 + 0.01243*age - 0.04615*braden - 0.03127*hppd + 0.3582*adm
  equation | wrong_variable | log(los) = 1.874 + 0.01243 age - 0.04615 braden + 0.3582 adm
  slope age | ok | I compared two imaginary patients from my bay, one aged {s:70} and one aged {s:75}, with the same Braden score, the same staffing and both admitted as emergencies. The older one would be expected to stay about {v:6.4}% longer. It is a percentage and not a number of days because of the log.
  slope braden | ok | In the beginning I wrote days, but my classmate reminded me the outcome is logarithm. So correct is: if Braden score is {s:2} points higher, the hospitalization is about {v:8.8}% shorter, under same age, same nursing hours and same admission type. The patient with good skin and mobility can discharge early.
  slope hppd | ok | giving each patient an hour more nursing a day knocks about {v:3.1} percent off how long they are in for if you keep age braden and admission type the same, but it isnt significant so dont quote me on that to the matron
  slope adm | ok | The ratio of the two groups is exp(0,3582). It signifies that if a planned patient is staying for example 10 days, an emergency patient with all the other characteristics identical will stay near 14,3 days, that is {v:43} % more than the planned one.
  significance age | ok | I was taught to write the hypotheses first, so: H0, the population coefficient on age is zero; H1, it is not zero. The 95% interval on the log scale is {b:0.0075} to {b:0.0174}. Small as those numbers are, zero lies outside them, so I reject H0 and age is significant.
  interval adm | ok | After the back transformation, we are 95% confident that the true typical stay of emergency patients is between {b:1.25} and {b:1.64} times the stay of planned patients with the same other variables. The value 1 is not included, so the two groups are different.
  r_squared | ok | One must pay attention that the dependent variable is the logarithm and not the days. Thus {v:28.7}% of the variance of the logarithm of length of stay is explained by the model. For data of human patients my supervisor says this is normal.
