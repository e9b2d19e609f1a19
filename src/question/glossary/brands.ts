/** Brands that the built-in vocabulary lacks. */
export const BRANDS = `
Abraxane > nab-paclitaxel
Adcetris > brentuximab vedotin
Alecensa > alectinib
Alunbrig > brigatinib
Arzerra, Kesimpta > ofatumumab
Bavencio > avelumab
Besponsa > inotuzumab ozogamicin
Blenrep > belantamab mafodotin
Blincyto > blinatumomab
Bosulif > bosutinib
Braftovi > encorafenib
Breyanzi > lisocabtagene maraleucel
Brukinsa > zanubrutinib
Cabometyx, Cometriq > cabozantinib
Calquence > acalabrutinib
Campath, Lemtrada > alemtuzumab
Caprelsa > vandetanib
Carvykti > ciltacabtagene autoleucel
Abecma > idecabtagene vicleucel
Cotellic > cobimetinib
Cyramza > ramucirumab
Dacogen > decitabine
Doxil, Caelyx > pegylated liposomal doxorubicin
Efudex, Efudix > fluorouracil
Ellence > epirubicin
Empliciti > elotuzumab
Enhertu > trastuzumab deruxtecan
Erivedge > vismodegib
Fludara > fludarabine
Gazyva, Gazyvaro > obinutuzumab
Gilotrif, Giotrif > afatinib
Halaven > eribulin
Hycamtin > topotecan
Iclusig > ponatinib
Imjudo > tremelimumab
Inlyta > axitinib
Jakavi > ruxolitinib
Jaypirca > pirtobrutinib
Jemperli > dostarlimab
Kadcyla > trastuzumab emtansine
Kymriah > tisagenlecleucel
Kyprolis > carfilzomib
Libtayo > cemiplimab
Lonsurf > trifluridine-tipiracil
Lorbrena, Lorviqua > lorlatinib
Lumakras, Lumykras > sotorasib
Krazati > adagrasib
Lysodren > mitotane
Mekinist > trametinib
Mektovi > binimetinib
Myleran, Busulfex > busulfan
Mylotarg > gemtuzumab ozogamicin
Navelbine > vinorelbine
Nerlynx > neratinib
Ninlaro > ixazomib
Oncaspar > pegaspargase
Opdualag > nivolumab-relatlimab
Orgovyx > relugolix
Padcev > enfortumab vedotin
Phesgo > pertuzumab-trastuzumab
Piqray > alpelisib
Platinol > cisplatin
Polivy > polatuzumab vedotin
Pomalyst, Imnovid > pomalidomide
Proleukin > aldesleukin
Retevmo, Retsevmo > selpercatinib
Rozlytrek > entrectinib
Rubraca > rucaparib
Rydapt > midostaurin
Sarclisa > isatuximab
Scemblix > asciminib
Stivarga > regorafenib
Tafinlar > dabrafenib
Talzenna > talazoparib
Tecvayli > teclistamab
Thalomid > thalidomide
Tibsovo > ivosidenib
Torisel > temsirolimus
Treanda, Bendeka, Levact > bendamustine
Trisenox > arsenic trioxide
Trodelvy > sacituzumab govitecan
Truqap > capivasertib
Truxima, Ruxience, Rixathon > rituximab
Tukysa > tucatinib
Venclyxto > venetoclax
Vitrakvi > larotrectinib
Xofigo > radium-223
Xospata > gilteritinib
Yescarta > axicabtagene ciloleucel
Yondelis > trabectedin
Zelboraf > vemurafenib
Zydelig > idelalisib
Zykadia > ceritinib
Eligard, Prostap > leuprorelin
Decapeptyl, Trelstar > triptorelin
Somatuline > lanreotide
Elitek, Fasturtec > rasburicase
Mozobil > plerixafor
Zarxio, Zarzio > filgrastim
Zinecard, Cardioxane > dexrazoxane
Atripla > efavirenz-emtricitabine-tenofovir disoproxil
Biktarvy > bictegravir-emtricitabine-tenofovir alafenamide
Cabenuva > cabotegravir-rilpivirine
Apretude, Vocabria > cabotegravir
Combivir > lamivudine-zidovudine
Complera, Eviplera > emtricitabine-rilpivirine-tenofovir disoproxil
Delstrigo > doravirine-lamivudine-tenofovir disoproxil
Descovy > emtricitabine-tenofovir alafenamide
Dovato > dolutegravir-lamivudine
Edurant > rilpivirine
Emtriva > emtricitabine
Epzicom, Kivexa > abacavir-lamivudine
Fuzeon > enfuvirtide
Genvoya > elvitegravir-cobicistat-emtricitabine-tenofovir alafenamide
Intelence > etravirine
Juluca > dolutegravir-rilpivirine
Kaletra > lopinavir-ritonavir
Odefsey > emtricitabine-rilpivirine-tenofovir alafenamide
Pifeltro > doravirine
Prezcobix, Rezolsta > darunavir-cobicistat
Rukobia > fostemsavir
Selzentry, Celsentri > maraviroc
Stribild > elvitegravir-cobicistat-emtricitabine-tenofovir disoproxil
Sunlenca > lenacapavir
Symtuza > darunavir-cobicistat-emtricitabine-tenofovir alafenamide
Triumeq > abacavir-dolutegravir-lamivudine
Zerit > stavudine
Vemlidy > tenofovir alafenamide
Epclusa > sofosbuvir-velpatasvir
Harvoni > ledipasvir-sofosbuvir
Mavyret, Maviret > glecaprevir-pibrentasvir
Vosevi > sofosbuvir-velpatasvir-voxilaprevir
Zepatier > elbasvir-grazoprevir
Daklinza > daclatasvir
Hepsera > adefovir
Pegasys > peginterferon alfa-2a
Rebetol, Copegus > ribavirin
Cytovene, Cymevene > ganciclovir
Foscavir > foscarnet
Prevymis > letermovir
Livtencity > maribavir
Rapivab > peramivir
Evusheld > tixagevimab-cilgavimab
Xevudy > sotrovimab
Tpoxx > tecovirimat
Malarone > atovaquone-proguanil
Coartem, Riamet > artemether-lumefantrine
Aralen, Avloclor > chloroquine
Paludrine > proguanil
Daraprim > pyrimethamine
Fansidar > sulfadoxine-pyrimethamine
Krintafel, Arakoda > tafenoquine
Qualaquin > quinine
Mepron, Wellvone > atovaquone
Albenza, Zentel > albendazole
Biltricide > praziquantel
Alinia > nitazoxanide
Tindamax, Fasigyn > tinidazole
Impavido > miltefosine
Avycaz, Zavicefta > ceftazidime-avibactam
Cayston > aztreonam
Bicillin L-A > benzathine benzylpenicillin
Ciproxin, Ciloxan > ciprofloxacin
Dalacin > clindamycin
Dalvance, Xydalba > dalbavancin
Dificlir > fidaxomicin
Duricef > cefadroxil
Fetroja, Fetcroja > cefiderocol
Floxapen > flucloxacillin
Fucidin, Fucithalmic > fusidic acid
Cidomycin > gentamicin
Klaricid > clarithromycin
Meronem > meropenem
Myambutol > ethambutol
Mycobutin > rifabutin
Orbactiv > oritavancin
Priftin > rifapentine
Rifinah > rifampicin-isoniazid
Rifater > rifampicin-isoniazid-pyrazinamide
Selexid, Pivya > pivmecillinam
Septrin > trimethoprim-sulfamethoxazole
Sirturo > bedaquiline
Sivextro > tedizolid
Targocid > teicoplanin
Tavanic > levofloxacin
Tetralysal > lymecycline
Timentin > ticarcillin-clavulanate
Unasyn > ampicillin-sulbactam
Vabomere, Vaborem > meropenem-vaborbactam
Zerbaxa > ceftolozane-tazobactam
Zinforo > ceftaroline
Zinnat > cefuroxime
Zinplava > bezlotoxumab
Cresemba > isavuconazole
Mycamine > micafungin
Eraxis, Ecalta > anidulafungin
Daktarin > miconazole
Daktacort > miconazole-hydrocortisone
Jublia > efinaconazole
Akynzeo > netupitant-palonosetron
Anzemet > dolasetron
Cinvanti > aprepitant
Diclegis, Xonvea, Bonjesta > doxylamine-pyridoxine
Sancuso > granisetron
Transderm Scop, Scopoderm > scopolamine
Stugeron > cinnarizine
Valoid > cyclizine
Buccastem > prochlorperazine
Nozinan > levomepromazine
Inapsine > droperidol
Varubi > rolapitant
Anoro > umeclidinium-vilanterol
Breo, Relvar > fluticasone furoate-vilanterol
Trelegy > fluticasone furoate-umeclidinium-vilanterol
Breztri, Trixeo > budesonide-glycopyrronium-formoterol
Trimbow > beclometasone-formoterol-glycopyrronium
Fostair > beclometasone-formoterol
Flutiform > fluticasone-formoterol
Dulera > mometasone-formoterol
Combivent, DuoNeb > ipratropium-albuterol
Stiolto, Spiolto > tiotropium-olodaterol
Ultibro > indacaterol-glycopyrronium
Duaklir > aclidinium-formoterol
Wixela, AirDuo, Sirdupla > fluticasone-salmeterol
DuoResp, Fobumix, Breyna > budesonide-formoterol
Airsupra > albuterol-budesonide
Arnuity, Avamys > fluticasone furoate
Clenil, Becotide, Beconase > beclometasone
Salamol, Airomir > salbutamol
Seebri > glycopyrronium
Eklira > aclidinium
Onbrez > indacaterol
Brovana > arformoterol
Yupelri > revefenacin
Daxas > roflumilast
Uniphyllin, Theo-Dur > theophylline
Mucodyne > carbocisteine
Tezspire > tezepelumab
Cinqair, Cinqaero > reslizumab
Trikafta, Kaftrio > elexacaftor-tezacaftor-ivacaftor
Orkambi > lumacaftor-ivacaftor
Symdeko, Symkevi > tezacaftor-ivacaftor
Curosurf > poractant alfa
Survanta > beractant
Uptravi > selexipag
Tyvaso, Orenitram > treprostinil
Ventavis > iloprost
Adcirca > tadalafil
Winrevair > sotatercept
Dymista > azelastine-fluticasone
Nasacort > triamcinolone
Flixonase > fluticasone propionate
Otrivine > xylometazoline
Telfast > fexofenadine
Clarityn > loratadine
Actrapid, Humulin R, Humulin S, Novolin R > regular human insulin
Insulatard, Humulin N, Novolin N > isophane insulin
Fiasp > insulin aspart
Lyumjev, Admelog > insulin lispro
NovoMix > biphasic insulin aspart
Semglee, Abasaglar > insulin glargine
Afrezza > inhaled human insulin
Soliqua, Suliqua > insulin glargine-lixisenatide
Xultophy > insulin degludec-liraglutide
Janumet > sitagliptin-metformin
Jentadueto > linagliptin-metformin
Synjardy > empagliflozin-metformin
Xigduo > dapagliflozin-metformin
Glyxambi > empagliflozin-linagliptin
Trajenta > linagliptin
Lyxumia > lixisenatide
Baqsimi, GlucaGen, Gvoke > glucagon
Tzield > teplizumab
Tepezza > teprotumumab
Eltroxin, Tirosint, Unithroid, Euthyrox > levothyroxine
Neo-Mercazole > carbimazole
Thyrogen > thyrotropin alfa
Genotropin, Norditropin, Humatrope, Omnitrope > somatropin
Somavert > pegvisomant
Signifor > pasireotide
Synacthen, Cortrosyn > cosyntropin
Metopirone > metyrapone
Mimpara > cinacalcet
Parsabiv > etelcalcetide
Tymlos > abaloparatide
Forsteo > teriparatide
Aclasta > zoledronic acid
Crysvita > burosumab
Qsymia > phentermine-topiramate
Contrave, Mysimba > naltrexone-bupropion
Nebido, Aveed > testosterone undecanoate
Testogel, Testim, Tostran > testosterone
Amidate, Hypnomidate > etomidate
Anectine, Quelicin > succinylcholine
Brevital > methohexital
Esmeron > rocuronium
Norcuron > vecuronium
Pavulon > pancuronium
Tracrium > atracurium
Mivacron > mivacurium
Ultane > sevoflurane
Suprane > desflurane
Forane > isoflurane
Penthrox > methoxyflurane
Entonox > nitrous oxide-oxygen
Exparel > liposomal bupivacaine
Marcain > bupivacaine
Citanest > prilocaine
EMLA > lidocaine-prilocaine
Ametop > tetracaine
Hypnovel, Buccolam, Nayzilam > midazolam
Byfavo > remimazolam
Romazicon, Anexate > flumazenil
Actiq, Abstral, Durogesic > fentanyl
Sufenta > sufentanil
Alfenta, Rapifen > alfentanil
Dexdor > dexmedetomidine
Ofirmev, Perfalgan, Calpol > paracetamol
Oramorph, Zomorph, Sevredol, Duramorph, MST Continus > morphine
OxyNorm, Longtec, Shortec, Xtampza > oxycodone
Targinact > oxycodone-naloxone
Palexia > tapentadol
Zydol > tramadol
Ultracet, Tramacet > tramadol-paracetamol
Solpadol, Zapain > codeine-paracetamol
Sublocade, Buvidal, Belbuca, Brixadi, Temgesic > buprenorphine
Zubsolv > buprenorphine-naloxone
Physeptone > methadone
Lucemyra > lofexidine
Kloxxado, Nyxoid, Prenoxad > naloxone
Voltarol > diclofenac
Arthrotec > diclofenac-misoprostol
Vimovo > naproxen-esomeprazole
Ponstan > mefenamic acid
Qutenza > capsaicin
Journavx > suzetrigine
Azopt > brinzolamide
Azarga > brinzolamide-timolol
Cosopt > dorzolamide-timolol
Combigan > brimonidine-timolol
Ganfort > bimatoprost-timolol
Xalacom > latanoprost-timolol
DuoTrav > travoprost-timolol
Simbrinza > brinzolamide-brimonidine
Rhopressa > netarsudil
Rocklatan > netarsudil-latanoprost
Vyzulta > latanoprostene bunod
Zioptan, Saflutan > tafluprost
Iopidine > apraclonidine
Timoptol > timolol
Restasis, Ikervis, Cequa > ciclosporin
Xiidra > lifitegrast
Lotemax > loteprednol
Pred Forte > prednisolone acetate
Durezol > difluprednate
Maxidex, Ozurdex > dexamethasone
Maxitrol > neomycin-polymyxin B-dexamethasone
TobraDex > tobramycin-dexamethasone
Tobrex > tobramycin
Vigamox > moxifloxacin
Ocuflox, Exocin > ofloxacin
Polytrim > trimethoprim-polymyxin B
Nevanac > nepafenac
Pataday, Opatanol > olopatadine
Zaditor, Zaditen > ketotifen
Mydriacyl > tropicamide
Cyclogyl, Mydrilate > cyclopentolate
Vabysmo > faricimab
Beovu > brolucizumab
Visudyne > verteporfin
Syfovre, Empaveli > pegcetacoplan
Luxturna > voretigene neparvovec
Ciprodex > ciprofloxacin-dexamethasone
Microgynon, Rigevidon, Ovranette, Seasonale, Alesse > ethinylestradiol-levonorgestrel
Marvelon, Mercilon, Gedarel > ethinylestradiol-desogestrel
Cerazette, Cerelle > desogestrel
Cilest, Ortho Tri-Cyclen, Sprintec > ethinylestradiol-norgestimate
Loestrin > ethinylestradiol-norethisterone acetate
Micronor, Noriday, Primolut N > norethisterone
Dianette > cyproterone-ethinylestradiol
Slynd > drospirenone
NuvaRing > etonogestrel-ethinylestradiol vaginal ring
Xulane, Ortho Evra > norelgestromin-ethinylestradiol patch
Kyleena, Liletta, Jaydess, Levosert > levonorgestrel intrauterine system
Paragard > copper intrauterine device
Levonelle, Plan B One-Step > levonorgestrel
ellaOne, Esmya > ulipristal
Sayana Press > medroxyprogesterone
Vagifem, Estring, Climara, Vivelle-Dot, Oestrogel, Estradot > estradiol
Ovestin > estriol
Utrogestan, Cyclogest, Crinone > progesterone
Prempro > conjugated estrogens-medroxyprogesterone
Livial > tibolone
Veozah, Veoza > fezolinetant
Intrarosa > prasterone
Addyi > flibanserin
Gonal-F > follitropin alfa
Menopur > menotropins
Cetrotide > cetrorelix
Ovidrel, Ovitrelle > choriogonadotropin alfa
Synarel > nafarelin
Propess, Prepidil > dinoprostone
Syntometrine > oxytocin-ergometrine
Mifegyne, Korlym > mifepristone
Tractocile > atosiban
RhoGAM, Rhophylac, WinRho > anti-D immunoglobulin
Zulresso > brexanolone
Zurzuvae > zuranolone
Prevenar, Vaxneuvance, Capvaxive > pneumococcal conjugate vaccine
Bexsero, Trumenba > meningococcal B vaccine
Menveo, Menactra, Nimenrix, MenQuadfi > meningococcal ACWY vaccine
Boostrix, Adacel > tetanus-diphtheria-acellular pertussis vaccine
Engerix-B, Recombivax, Heplisav-B > hepatitis B vaccine
Havrix, Vaqta, Avaxim > hepatitis A vaccine
Twinrix > hepatitis A and B vaccine
Priorix > measles-mumps-rubella vaccine
ProQuad > measles-mumps-rubella-varicella vaccine
Varivax, Varilrix > varicella vaccine
Rotarix, RotaTeq > rotavirus vaccine
Fluzone, Fluarix, Fluad, Flublok, Flucelvax > influenza vaccine
FluMist, Fluenz > live attenuated influenza vaccine
Comirnaty, Spikevax > mRNA COVID-19 vaccine
Vaxzevria > ChAdOx1 COVID-19 vaccine
Arexvy, Abrysvo > respiratory syncytial virus vaccine
Jynneos, Imvanex > smallpox and mpox vaccine
Stamaril, YF-Vax > yellow fever vaccine
Typhim Vi, Vivotif > typhoid vaccine
Ixiaro > Japanese encephalitis vaccine
Dukoral, Vaxchora > cholera vaccine
RabAvert, Rabipur > rabies vaccine
Dengvaxia, Qdenga > dengue vaccine
Amjevita, Amgevita, Hyrimoz, Imraldi > adalimumab
Inflectra, Remsima, Renflexis > infliximab
Benepali, Erelzi > etanercept
RoActemra > tocilizumab
Bimzelx > bimekizumab
Ilumya, Ilumetri > tildrakizumab
Siliq, Kyntheum > brodalumab
Sotyktu > deucravacitinib
Cibinqo > abrocitinib
Adbry, Adtralza > tralokinumab
Ebglyss > lebrikizumab
Jyseleca > filgotinib
Saphnelo > anifrolumab
Lupkynis > voclosporin
Tavneos > avacopan
Arcalyst > rilonacept
Simulect > basiliximab
Thymoglobulin > rabbit antithymocyte globulin
Myfortic > mycophenolate sodium
Advagraf, Envarsus, Adoport > tacrolimus
Metoject, Otrexup, Rasuvo > methotrexate
Salazopyrin > sulfasalazine
Zyloric > allopurinol
Adenuric > febuxostat
Ultomiris > ravulizumab
Hemlibra > emicizumab
NovoSeven > recombinant factor VIIa
Kcentra, Beriplex, Octaplex > prothrombin complex concentrate
Ondexxya > andexanet alfa
Cablivi > caplacizumab
Revolade > eltrombopag
Doptelet > avatrombopag
Reblozyl > luspatercept
Adakveo > crizanlizumab
Oxbryta > voxelotor
Casgevy > exagamglogene autotemcel
Desferal > deferoxamine
Ferriprox > deferiprone
Feraheme > ferumoxytol
Monofer, Monoferric > ferric derisomaltose
Agrylin, Xagrid > anagrelide
Firazyr > icatibant
Takhzyro > lanadelumab
Berinert, Cinryze > C1 esterase inhibitor
Actilyse > alteplase
Metalyse > tenecteplase
Aggrenox > aspirin-dipyridamole
Efient > prasugrel
Camzyos > mavacamten
Vyndaqel, Vyndamax > tafamidis
Onpattro > patisiran
Amvuttra > vutrisiran
Procoralan > ivabradine
Ikorel > nicorandil
Cardicor > bisoprolol
Tildiem, Adizem > diltiazem
Exforge > amlodipine-valsartan
Lotrel > amlodipine-benazepril
Hyzaar > losartan-hydrochlorothiazide
Zestoretic > lisinopril-hydrochlorothiazide
Dyazide > triamterene-hydrochlorothiazide
BiDil > isosorbide dinitrate-hydralazine
Vytorin, Inegy > ezetimibe-simvastatin
Lovaza, Omacor > omega-3-acid ethyl esters
Northera > droxidopa
Lexiscan > regadenoson
Lokelma > sodium zirconium cyclosilicate
Kayexalate > sodium polystyrene sulfonate
DigiFab, Digibind > digoxin immune Fab
Cyanokit > hydroxocobalamin
Antizol > fomepizole
Parvolex, Acetadote > acetylcysteine
Avonex, Rebif > interferon beta-1a
Betaseron, Betaferon > interferon beta-1b
Mavenclad > cladribine
Mayzent > siponimod
Zeposia > ozanimod
Ampyra, Fampyra > dalfampridine
Spinraza > nusinersen
Zolgensma > onasemnogene abeparvovec
Evrysdi > risdiplam
Radicava > edaravone
Vyvgart > efgartigimod
Kisunla > donanemab
Ebixa > memantine
Madopar > levodopa-benserazide
Stalevo > carbidopa-levodopa-entacapone
Rytary, Duodopa, Duopa > carbidopa-levodopa
Ongentys > opicapone
Xadago > safinamide
Austedo > deutetrabenazine
Ingrezza > valbenazine
Xenazine > tetrabenazine
Nuedexta > dextromethorphan-quinidine
Xcopri, Ontozry > cenobamate
Aptiom, Zebinix > eslicarbazepine
Banzel, Inovelon > rufinamide
Epanutin > phenytoin
Cerebyx > fosphenytoin
Frisium > clobazam
Rivotril > clonazepam
Diastat, Valtoco > diazepam
Vyepti > eptinezumab
Vydura > rimegepant
Reyvow > lasmiditan
Dysport, Xeomin > botulinum toxin type A
Caplyta > lumateperone
Cobenfy > xanomeline-trospium
Clopixol > zuclopenthixol
Depixol > flupentixol
Largactil > chlorpromazine
Priadel, Camcolit > lithium
Brintellix > vortioxetine
Valdoxan > agomelatine
Auvelity > dextromethorphan-bupropion
Elvanse > lisdexamfetamine
Qelbree > viloxazine
Quviviq > daridorexant
Zimovane > zopiclone
Circadin > melatonin
Wakix > pitolisant
Lialda, Apriso, Octasa, Salofalk, Mezavant > mesalamine
Uceris, Budenofalk, Cortiment > budesonide
Zoton > lansoprazole
Voquezna > vonoprazan
Colofac > mebeverine
Constella > linaclotide
Trulance > plecanatide
Viberzi > eluxadoline
Resolor > prucalopride
Fybogel > ispaghula husk
Duphalac > lactulose
Ursofalk, Actigall > ursodeoxycholic acid
Ocaliva > obeticholic acid
Rezdiffra > resmetirom
Glypressin, Terlivaz > terlipressin
Zenpep, Pancreaze > pancrelipase
Betmiga > mirabegron
Gemtesa > vibegron
Elmiron > pentosan polysulfate
Caverject > alprostadil
Betnovate > betamethasone valerate
Eumovate > clobetasone
Elocon > mometasone
Dovobet, Enstilar, Taclonex > calcipotriol-betamethasone
Epiduo > adapalene-benzoyl peroxide
Eucrisa > crisaborole
Soolantra > ivermectin
Finacea, Skinoren > azelaic acid
Omnipaque > iohexol
Visipaque > iodixanol
Gastrografin > diatrizoate
Gadavist, Gadovist > gadobutrol
QuantiFERON, T-SPOT > interferon-gamma release assay
Cologuard > multitarget stool DNA test
Monospot > heterophile antibody test
FibroScan > transient elastography
Oncotype DX > 21-gene recurrence score assay
MammaPrint > 70-gene signature assay
Dexcom, FreeStyle Libre > continuous glucose monitor
Omnipod > tubeless insulin pump
MitraClip > transcatheter mitral edge-to-edge repair device
Impella > microaxial flow pump
HeartMate > left ventricular assist device
LifeVest > wearable cardioverter defibrillator
GlideScope > video laryngoscope
Optiflow, Vapotherm > high-flow nasal cannula
Dermabond > tissue adhesive
Botox > botulinum toxin type A`;
