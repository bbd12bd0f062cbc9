# Every country has a national team. The keys are ISO 3166 codes.
# level: the rating of its best players who have no club, and so how many play abroad.
# kit: the scoreboard's code, then two colours from world.yaml's `colours`.
# names: whose names it borrows if names.yaml has none for it; one named twice is twice as common.

AD: {region: europe, level: 4.2, kit: AND blue yellow, names: ES}
AL: {region: europe, level: 5.6, kit: ALB red black}
AM: {region: europe, level: 5.8, kit: ARM red orange}
AT: {region: europe, level: 6.4, kit: AUT red white}
AZ: {region: europe, level: 5.2, kit: AZE sky red}
BA: {region: europe, level: 7.6, kit: BIH blue yellow}
BE: {region: europe, level: 7.8, kit: BEL red black, names: NL NL FR}
BG: {region: europe, level: 6.8, kit: BUL green white}
BY: {region: europe, level: 6.4, kit: BLR red green}
CH: {region: europe, level: 6, kit: SUI red white}
CY: {region: europe, level: 5.8, kit: CYP white orange, names: GR}
CZ: {region: europe, level: 7.6, kit: CZE blue red}
DE: {region: europe, level: 9.2, kit: GER white black}
DK: {region: europe, level: 6.2, kit: DEN red white}
EE: {region: europe, level: 7.2, kit: EST blue black}
ES: {region: europe, level: 9.5, kit: ESP red yellow}
FI: {region: europe, level: 8.2, kit: FIN white blue}
FR: {region: europe, level: 9.4, kit: FRA blue white}
GB: {region: europe, level: 6.8, kit: GBR navy red}
GE: {region: europe, level: 7.4, kit: GEO white red}
GR: {region: europe, level: 9, kit: GRE blue white}
HR: {region: europe, level: 8.4, kit: CRO red white}
HU: {region: europe, level: 7, kit: HUN red green}
IE: {region: europe, level: 5.4, kit: IRL green white}
IL: {region: europe, level: 8, kit: ISR white blue}
IS: {region: europe, level: 6.6, kit: ISL blue red}
IT: {region: europe, level: 9, kit: ITA sky white}
LI: {region: europe, level: 3.4, kit: LIE blue red, names: CH}
LT: {region: europe, level: 9, kit: LTU green yellow}
LU: {region: europe, level: 5.2, kit: LUX sky red}
LV: {region: europe, level: 8.2, kit: LAT maroon white}
MC: {region: europe, level: 4, kit: MON red white, names: FR}
MD: {region: europe, level: 4.4, kit: MDA blue yellow, names: RO}
ME: {region: europe, level: 8.4, kit: MNE red gold, names: RS}
MK: {region: europe, level: 6.8, kit: MKD red yellow}
MT: {region: europe, level: 4.4, kit: MLT red white}
NL: {region: europe, level: 6.8, kit: NED orange white}
NO: {region: europe, level: 5.4, kit: NOR red navy}
PL: {region: europe, level: 7.8, kit: POL white red}
PT: {region: europe, level: 6.8, kit: POR maroon green}
RO: {region: europe, level: 6.4, kit: ROU yellow blue}
RS: {region: europe, level: 9.4, kit: SRB blue red}
RU: {region: europe, level: 8.6, kit: RUS red blue}
SE: {region: europe, level: 6.8, kit: SWE yellow blue}
SI: {region: europe, level: 8.6, kit: SLO green blue}
SK: {region: europe, level: 6.2, kit: SVK blue white}
SM: {region: europe, level: 3.8, kit: SMR sky white, names: IT}
TR: {region: europe, level: 8.8, kit: TUR red white}
UA: {region: europe, level: 7.4, kit: UKR yellow blue}
XK: {region: europe, level: 5.6, kit: KOS blue yellow, names: AL}

CA: {region: north_america, level: 9.2, kit: CAN red white}
US: {region: north_america, level: 10.5, kit: USA navy red}

AG: {region: central_america, level: 4.6, kit: ANT red black, names: JM}
BB: {region: central_america, level: 5, kit: BAR blue gold, names: JM}
BS: {region: central_america, level: 7.4, kit: BAH teal gold, names: JM}
BZ: {region: central_america, level: 4.8, kit: BIZ blue red, names: JM MX}
CR: {region: central_america, level: 5.2, kit: CRC red blue, names: MX}
CU: {region: central_america, level: 6.4, kit: CUB red blue}
DM: {region: central_america, level: 3.8, kit: DMA green yellow, names: JM}
DO: {region: central_america, level: 8, kit: DOM blue red, names: PR CU}
GD: {region: central_america, level: 4, kit: GRN red yellow, names: JM}
GT: {region: central_america, level: 4.8, kit: GUA sky white, names: MX}
HN: {region: central_america, level: 4.6, kit: HON white blue, names: MX}
HT: {region: central_america, level: 5, kit: HAI blue red}
JM: {region: central_america, level: 5.8, kit: JAM yellow green}
KN: {region: central_america, level: 3.8, kit: SKN green red, names: JM}
LC: {region: central_america, level: 4, kit: LCA sky yellow, names: JM}
MX: {region: central_america, level: 7.6, kit: MEX green red}
NI: {region: central_america, level: 5.6, kit: NCA blue white, names: MX}
PA: {region: central_america, level: 6.8, kit: PAN red navy, names: VE}
PR: {region: central_america, level: 8, kit: PUR red blue}
SV: {region: central_america, level: 5, kit: ESA blue white, names: MX}
TT: {region: central_america, level: 4.8, kit: TTO red black, names: JM}
VC: {region: central_america, level: 4.2, kit: VIN green yellow, names: JM}

AR: {region: south_america, level: 8.8, kit: ARG sky white}
BO: {region: south_america, level: 4.8, kit: BOL green white, names: PE}
BR: {region: south_america, level: 8.7, kit: BRA yellow green}
CL: {region: south_america, level: 6.4, kit: CHI red blue, names: PE}
CO: {region: south_america, level: 6.8, kit: COL yellow navy, names: VE}
EC: {region: south_america, level: 5.4, kit: ECU yellow blue, names: PE}
GY: {region: south_america, level: 4.6, kit: GUY green gold, names: JM}
PE: {region: south_america, level: 5, kit: PER white red}
PY: {region: south_america, level: 5.6, kit: PAR red white, names: AR}
SR: {region: south_america, level: 4.4, kit: SUR green red, names: NL}
UY: {region: south_america, level: 7.4, kit: URU sky black, names: AR}
VE: {region: south_america, level: 7.7, kit: VEN maroon gold}

AO: {region: africa, level: 7.4, kit: ANG red black}
BF: {region: africa, level: 4.6, kit: BUR green red, names: ML}
BI: {region: africa, level: 4.4, kit: BDI red green, names: RW}
BJ: {region: africa, level: 4.4, kit: BEN yellow green, names: CI}
BW: {region: africa, level: 3.8, kit: BOT sky black, names: ZA}
CD: {region: africa, level: 6.4, kit: COD sky red}
CF: {region: africa, level: 6, kit: CAF blue yellow, names: CD}
CG: {region: africa, level: 5.4, kit: CGO red green, names: CD}
CI: {region: africa, level: 7.2, kit: CIV orange green}
CM: {region: africa, level: 7, kit: CMR green red}
CV: {region: africa, level: 6.6, kit: CPV blue white, names: PT AO}
DJ: {region: africa, level: 3.4, kit: DJI sky green, names: SO}
DZ: {region: africa, level: 5.8, kit: ALG green white, names: MA}
EG: {region: africa, level: 7.2, kit: EGY red black}
ER: {region: africa, level: 3.8, kit: ERI sky red, names: ET}
ET: {region: africa, level: 4, kit: ETH green yellow}
GA: {region: africa, level: 5.4, kit: GAB yellow blue, names: CM}
GH: {region: africa, level: 4.8, kit: GHA white black}
GM: {region: africa, level: 4.2, kit: GAM red blue, names: SN}
GN: {region: africa, level: 6.2, kit: GUI red yellow, names: ML}
GQ: {region: africa, level: 4.6, kit: GEQ red green, names: CM ES}
GW: {region: africa, level: 4, kit: GBS red green, names: AO SN}
KE: {region: africa, level: 5.6, kit: KEN red black}
KM: {region: africa, level: 3.4, kit: COM green white, names: EG KE}
LR: {region: africa, level: 4.4, kit: LBR red navy, names: SL}
LS: {region: africa, level: 3.4, kit: LES blue green, names: ZA}
LY: {region: africa, level: 5.6, kit: LBA red black, names: EG}
MA: {region: africa, level: 6.2, kit: MAR red green}
MG: {region: africa, level: 5.2, kit: MAD green red}
ML: {region: africa, level: 6.6, kit: MLI green yellow}
MR: {region: africa, level: 4, kit: MTN green gold, names: SN MA}
MU: {region: africa, level: 3.8, kit: MRI red blue, names: IN FR}
MW: {region: africa, level: 3.8, kit: MAW red black, names: ZW}
MZ: {region: africa, level: 5.6, kit: MOZ red yellow, names: AO PT}
NA: {region: africa, level: 3.8, kit: NAM blue red}
NE: {region: africa, level: 4, kit: NIG orange green, names: ML}
NG: {region: africa, level: 7.8, kit: NGR green white}
RW: {region: africa, level: 5.8, kit: RWA sky yellow}
SC: {region: africa, level: 3.6, kit: SEY blue red, names: JM FR}
SD: {region: africa, level: 4.6, kit: SUD red white, names: EG}
SL: {region: africa, level: 4, kit: SLE green sky}
SN: {region: africa, level: 7.4, kit: SEN green yellow}
SO: {region: africa, level: 4.4, kit: SOM sky white}
SS: {region: africa, level: 7.8, kit: SSD black green}
ST: {region: africa, level: 3.4, kit: STP green yellow, names: AO}
SZ: {region: africa, level: 3.4, kit: SWZ blue yellow, names: ZA}
TD: {region: africa, level: 4.8, kit: CHA blue yellow, names: ML EG}
TG: {region: africa, level: 4.2, kit: TOG yellow green, names: CI}
TN: {region: africa, level: 7.2, kit: TUN red white, names: MA}
TZ: {region: africa, level: 4.6, kit: TAN sky green, names: KE}
UG: {region: africa, level: 5.8, kit: UGA yellow black, names: KE}
ZA: {region: africa, level: 5.2, kit: RSA green gold}
ZM: {region: africa, level: 4.4, kit: ZAM green orange, names: ZW}
ZW: {region: africa, level: 4.6, kit: ZIM green gold}

AE: {region: asia, level: 5.2, kit: UAE white red, names: SA}
AF: {region: asia, level: 4, kit: AFG red black, names: IR PK}
BD: {region: asia, level: 3.8, kit: BAN green red, names: PK}
BH: {region: asia, level: 5.8, kit: BRN red white, names: SA}
BN: {region: asia, level: 3.4, kit: BRU yellow black, names: ID}
BT: {region: asia, level: 3.2, kit: BHU orange yellow}
CN: {region: asia, level: 7.8, kit: CHN red yellow}
ID: {region: asia, level: 5.4, kit: INA red white}
IN: {region: asia, level: 5.6, kit: IND blue orange}
IQ: {region: asia, level: 5.6, kit: IRQ green white, names: EG SA}
IR: {region: asia, level: 7.5, kit: IRI white green}
JO: {region: asia, level: 7, kit: JOR red white, names: LB EG}
JP: {region: asia, level: 7.8, kit: JPN red black}
KG: {region: asia, level: 4.4, kit: KGZ red yellow, names: KZ}
KH: {region: asia, level: 4.2, kit: CAM blue red}
KP: {region: asia, level: 5, kit: PRK red white, names: KR}
KR: {region: asia, level: 7.2, kit: KOR red blue}
KW: {region: asia, level: 5, kit: KUW blue white, names: SA}
KZ: {region: asia, level: 6, kit: KAZ sky gold}
LA: {region: asia, level: 3.6, kit: LAO red blue}
LB: {region: asia, level: 7.3, kit: LBN red green}
LK: {region: asia, level: 4.2, kit: SRI maroon gold}
MM: {region: asia, level: 3.6, kit: MYA red yellow}
MN: {region: asia, level: 5.2, kit: MGL blue red}
MV: {region: asia, level: 3.4, kit: MDV red green, names: PK}
MY: {region: asia, level: 4.8, kit: MAS yellow black, names: ID}
NP: {region: asia, level: 3.8, kit: NEP maroon blue}
OM: {region: asia, level: 4.4, kit: OMA red green, names: SA}
PH: {region: asia, level: 7.2, kit: PHI blue red}
PK: {region: asia, level: 4.2, kit: PAK green white}
PS: {region: asia, level: 5.4, kit: PLE red black, names: LB EG}
QA: {region: asia, level: 6, kit: QAT maroon white, names: SA}
SA: {region: asia, level: 6.2, kit: KSA green white}
SG: {region: asia, level: 4.4, kit: SGP red white, names: CN ID}
SY: {region: asia, level: 5.8, kit: SYR red white, names: LB}
TH: {region: asia, level: 5.2, kit: THA navy red}
TJ: {region: asia, level: 3.8, kit: TJK red green, names: UZ}
TL: {region: asia, level: 3.2, kit: TLS red yellow, names: PT}
TM: {region: asia, level: 4.2, kit: TKM green white, names: UZ}
TW: {region: asia, level: 6.4, kit: TPE blue white}
UZ: {region: asia, level: 4.8, kit: UZB sky white}
VN: {region: asia, level: 4.8, kit: VIE red yellow}
YE: {region: asia, level: 4, kit: YEM red black, names: SA}

AU: {region: oceania, level: 9, kit: AUS green gold}
FJ: {region: oceania, level: 4.6, kit: FIJ white sky}
FM: {region: oceania, level: 3.4, kit: FSM sky white}
KI: {region: oceania, level: 3, kit: KIR red blue, names: FM}
MH: {region: oceania, level: 3.4, kit: MHL blue orange, names: FM}
NR: {region: oceania, level: 3.2, kit: NRU navy yellow, names: FM}
NZ: {region: oceania, level: 7.6, kit: NZL black white}
PG: {region: oceania, level: 4.4, kit: PNG red black}
PW: {region: oceania, level: 3.6, kit: PLW sky yellow, names: FM}
SB: {region: oceania, level: 3.6, kit: SOL green blue, names: PG}
TO: {region: oceania, level: 4.2, kit: TGA red white, names: WS}
VU: {region: oceania, level: 3.4, kit: VAN red green, names: PG}
WS: {region: oceania, level: 4.6, kit: SAM blue red}
